import { useEffect } from "preact/hooks";

/** Keeps the screen on. Browsers drop the lock when the page is hidden, so it is taken again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    const take = (): void => {
      if (document.hidden) return;
      release();
      held = navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
