import { useEffect, useState } from "preact/hooks";

/** A clock turns red with this many left. */
export const HURRY_SECONDS = 5;

/**
 * Whole seconds left of `ms` counted from `since`. It reads the monotonic clock each time, so
 * neither a slowed background timer nor a wrong date can make it drift.
 */
export function useSecondsLeft(ms: number | null | undefined, since: number): number | null {
  const [, redraw] = useState(0);
  const left = ms == null ? null : Math.max(0, since + ms - performance.now());
  useEffect(() => {
    if (!left) return;
    const tick = (): void => redraw(performance.now());
    const timer = setTimeout(tick, left % 1000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  });
  return left === null ? null : Math.ceil(left / 1000);
}
