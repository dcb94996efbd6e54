import type { ReadonlySignal } from "@preact/signals";

/**
 * Calls back with the new and the old value each time a signal changes. Unlike an effect, it does
 * not run at the start. Returns the function that stops it.
 */
export function onChange<T>(
  source: ReadonlySignal<T>,
  listener: (now: T, before: T) => void,
): () => void {
  let latest = source.peek();
  return source.subscribe((now) => {
    const before = latest;
    latest = now;
    if (now !== before) listener(now, before);
  });
}

/** One function that stops them all. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
