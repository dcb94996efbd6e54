// What practice, the lesson and review all draw around the board.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Goti } from "../board/Goti.tsx";
import type { ByColour, Colour, Frame } from "../wire/types.ts";
import { words } from "../words/practice.ts";

interface SidesProps {
  frame: Frame;
  names: ByColour<string>;
  /** Goes between the two. */
  children: ComponentChildren;
}

export function Sides({ frame, names, children }: SidesProps): VNode {
  const side = (colour: Colour): VNode => (
    <p class={`side ${frame.turn === colour ? "to-move" : ""}`}>
      <Goti colour={colour} count={frame.counts[colour]} label={words.side[colour]} />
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

export interface Said {
  title: string;
  text: string;
}

export function Caption({ title, text }: Said): VNode {
  return (
    <div class="caption" aria-live="polite" aria-atomic="true">
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}

/** A card over the board. It takes the focus, and hands it to the board when it goes. */
export function BoardCard(props: { label: string; children: ComponentChildren }): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const board = card.current?.parentElement;
    card.current?.focus({ preventScroll: true });
    return () => board?.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
  }, []);
  return (
    <section class="board-card" aria-label={props.label} tabindex={-1} ref={card}>
      {props.children}
    </section>
  );
}
