import { signal } from "@preact/signals";
import type { VNode } from "preact";

const SHOWN_MS = 4500;
const current = signal<{ text: string; stands: () => boolean } | null>(null);

/**
 * A short message over the top edge of the page. It moves nothing and catches no tap. `stands` reads
 * signals, and hides the message as soon as it is no longer true.
 */
export function toast(text: string, stands = (): boolean => true): void {
  const shown = { text, stands };
  current.value = shown;
  setTimeout(() => {
    if (current.value === shown) current.value = null;
  }, SHOWN_MS);
}

/** For small talk, which must not push out a message that matters. */
export function toastIfIdle(text: string): void {
  if (!current.peek()) toast(text);
}

export function Toast(): VNode {
  const text = current.value?.stands() && current.value.text;
  return (
    <div class="toast" role="status">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
