/** The page's own timer waits this much longer, so that it beats only when the worker has not. */
const STAND_IN_AFTER_MS = 500;

/**
 * Calls back about every `ms`, in a hidden tab too: a browser slows such a tab's timers to one a
 * minute, but not a worker's. Returns the function that stops it.
 */
export function pulse(ms: number, task: () => void): () => void {
  const standIn = (): number => setTimeout(beat, ms + STAND_IN_AFTER_MS);
  const beat = (): void => {
    clearTimeout(timer);
    timer = standIn();
    task();
  };
  let timer = standIn();
  const worker = globalThis.Worker && new Worker("/pulse.js");
  worker?.addEventListener("message", beat);
  worker?.postMessage(ms);
  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
