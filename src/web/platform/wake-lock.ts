import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on. Browsers drop the lock when the page is hidden, so it is taken again on
 * return. An iPhone grants it only during a tap, so each tap takes one that is missing.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let asking = false;
    let held: WakeLockSentinel | undefined;
    let ended = false;
    const keep = (lock?: WakeLockSentinel): void => {
      held?.release();
      held = lock;
      asking = false;
      if (ended) lock?.release();
    };
    const take = (): void => {
      if (document.hidden || asking) return;
      asking = true;
      navigator.wakeLock.request("screen").then(keep, () => keep());
    };
    const takeIfMissing = (): void => {
      if (!held || held.released) take();
    };
    take();
    document.addEventListener("visibilitychange", take);
    addEventListener("click", takeIfMissing);
    return () => {
      document.removeEventListener("visibilitychange", take);
      removeEventListener("click", takeIfMissing);
      ended = true;
      held?.release();
    };
  }, [wanted]);
}
