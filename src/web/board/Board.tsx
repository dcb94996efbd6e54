// A board that knows no rules: it draws what it is given and animates the differences.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { looksOf, type Scene } from "./look.ts";
import { BIG_FLIP } from "./moves.ts";
import { Picture } from "./Picture.tsx";
import { Squares } from "./Squares.tsx";

export interface BoardProps extends Scene {
  slow?: boolean;
  onTap?: (square: string) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board({ slow = false, onTap, children, ...scene }: BoardProps): VNode {
  const looks = looksOf(scene);
  const first = useRef(scene.board);
  const big = scene.board !== first.current && scene.flipped.length >= BIG_FLIP;
  return (
    <div class={scene.active ? "board active" : "board"}>
      <span class="glow" />
      <div class="felt">
        <Picture looks={looks} slow={slow} />
        {COORDINATES}
        <Squares looks={looks} onTap={onTap} />
      </div>
      {big && <span key={scene.board} class="flare" />}
      {children}
    </div>
  );
}

const COORDINATES = (
  <div class="coordinates" aria-hidden="true">
    {[..."abcdefgh"].flatMap((letter, at) => [
      <span key={letter} class="column" data-mark={letter} style={{ gridArea: `1 / ${at + 1}` }} />,
      <span key={at} data-mark={at + 1} style={{ gridArea: `${at + 1} / 1` }} />,
    ])}
  </div>
);
