import { useEffect, useState } from "preact/hooks";

/** Long enough to wait for friends who were just invited. */
const UNATTENDED_AFTER_MS = 10 * 60_000;

/** Whether the page has lately been touched or come into view, or one of `news` has changed. */
export function useIsAttended(news: unknown[]): boolean {
  const [isAttended, setAttended] = useState(true);
  useEffect(() => {
    let timer: number | undefined;
    const renew = (): void => {
      clearTimeout(timer);
      timer = setTimeout(setAttended, UNATTENDED_AFTER_MS, false);
      setAttended(true);
    };
    const signs = ["pointerdown", "keydown", "visibilitychange"];
    renew();
    for (const sign of signs) addEventListener(sign, renew, true);
    return () => {
      clearTimeout(timer);
      for (const sign of signs) removeEventListener(sign, renew, true);
    };
  }, news);
  return isAttended;
}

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
