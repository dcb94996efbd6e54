// A removed person has no connection on which to hear that they were let back, so the page asks.

import type { RoomClient } from "../state/client.ts";

const FIRST_WAIT_MS = 4000;
/** Each question is a request on the owner's plan, and most removals are never undone. */
const LONGEST_WAIT_MS = 60_000;
const SLOWING = 1.15;

/** Returns the function that stops it. */
export function waitToBeLetBack({ line }: RoomClient): () => void {
  let timer: number;
  const askAfter = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (document.hidden) return;
      line.start();
      askAfter(Math.min(Math.max(ms * SLOWING, FIRST_WAIT_MS), LONGEST_WAIT_MS));
    }, ms);
  };
  const askNow = (): void => askAfter(0);
  askAfter(FIRST_WAIT_MS);
  document.addEventListener("visibilitychange", askNow);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", askNow);
  };
}
