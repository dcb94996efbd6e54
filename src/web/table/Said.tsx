import type { VNode } from "preact";
import { useSecondsLeft } from "../platform/countdown.ts";
import type { Words } from "../state/story/types.ts";

/**
 * Here and around the board, text that changes is its own key. A browser that translates the page
 * swaps its text nodes for copies, so only a new element would show the change.
 */
export function Said({ words }: { words: Words }): VNode {
  const isFixed = typeof words === "string";
  const seconds = useSecondsLeft(isFixed ? null : words.until, 0) ?? 0;
  const text = isFixed ? words : words.say(seconds);
  return <span key={text}>{text}</span>;
}
