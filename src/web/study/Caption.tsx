import type { VNode } from "preact";

export interface CaptionText {
  title: string;
  text: string;
}

/** What practice, a lesson or a review says above its board. */
export function Caption({ title, text }: CaptionText): VNode {
  return (
    <div class="caption" aria-live="polite" aria-atomic="true">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
