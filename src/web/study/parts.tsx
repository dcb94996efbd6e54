// What practice, the lesson and review all draw around the board.

import type { ComponentChildren, VNode } from "preact";
import type { ByColour, Colour, Frame } from "../wire/types.ts";
import { t } from "../words/index.ts";

interface SidesProps {
  frame: Frame;
  names: ByColour<string>;
  /** Goes between the two. */
  children: ComponentChildren;
}

export function Sides({ frame, names, children }: SidesProps): VNode {
  const side = (colour: Colour): VNode => (
    <p class={`side ${frame.turn === colour ? "to-move" : ""}`}>
      <span class={`goti ${colour}`}>
        <span class="unseen">{t.colour[colour]}</span>
        <b class="count">{frame.counts[colour]}</b>
      </span>
      <bdi>{names[colour]}</bdi>
    </p>
  );
  return (
    <div class="sides">
      {side("kaala")}
      <small>{children}</small>
      {side("safed")}
    </div>
  );
}

export function Caption({ title, text }: { title: string; text: string }): VNode {
  return (
    <div class="caption" aria-live="polite" aria-atomic="true">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
