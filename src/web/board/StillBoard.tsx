import type { VNode } from "preact";
import type { Scene } from "./appearance.ts";
import { Board } from "./Board.tsx";

type Props = Pick<Scene, "board"> & Partial<Pick<Scene, "last" | "flipped">>;

/** A board that is only looked at. It takes no tap and no focus. */
export function StillBoard({ board, last = null, flipped = [] }: Props): VNode {
  return (
    <div inert>
      <Board board={board} turn={null} legal={[]} last={last} flipped={flipped} />
    </div>
  );
}
