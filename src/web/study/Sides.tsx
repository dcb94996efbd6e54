import type { ComponentChildren, VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import type { ByColour, Colour, Frame } from "../wire/types.ts";
import { t } from "../words/index.ts";

interface Props {
  frame: Frame;
  names: ByColour<string>;
  /** Goes between the two. */
  children: ComponentChildren;
}

/** The two players above a board that is not a room's, each with their count. */
export function Sides({ frame, names, children }: Props): VNode {
  const side = (colour: Colour): VNode => (
    <p class={`side ${frame.turn === colour ? "to-move" : ""}`}>
      <Goti colour={colour} count={frame.counts[colour]} label={t(`board.side.${colour}`)} />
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
