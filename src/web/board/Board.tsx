// A board that knows no rules: it draws what it is given and animates the differences.

import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { appearancesOf, type Scene } from "./appearance.ts";
import { BoardCanvas } from "./BoardCanvas.tsx";
import { BIG_FLIP } from "./moves.ts";
import { SquareButtons } from "./SquareButtons.tsx";
import { gotiAt, placeOf } from "./squares.ts";

export interface BoardProps extends Scene {
  /** Flips slowly enough for a learner to follow. */
  slow?: boolean;
  onTap?: (square: string) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board({ slow = false, onTap, children, ...scene }: BoardProps): VNode {
  // A goti shows under the finger at once, without waiting for the touch to become a tap.
  const [pressed, setPressed] = useState<string | null>(null);
  const playable = pressed && scene.active && scene.legal.includes(pressed);
  const ghost = scene.ghost ?? (playable ? ({ square: pressed, kind: "pressed" } as const) : null);
  const squares = appearancesOf({ ...scene, ghost });
  const isBigFlip = useHasGrown(scene.board) && scene.flipped.length >= BIG_FLIP;
  const tap = useWithoutSecondTaps(scene.board, onTap);
  return (
    <div class={scene.active ? "board active" : "board"}>
      <span class="glow" />
      <div class="felt">
        <BoardCanvas squares={squares} slow={slow} />
        {COORDINATES}
        {scene.pointer && <span class="beacon" style={placeOf(scene.pointer)} />}
        <SquareButtons squares={squares} active={scene.active} onPress={setPressed} onTap={tap} />
      </div>
      {isBigFlip && <span key={scene.board} class="flare" />}
      {children}
    </div>
  );
}

/** Drops a tap on the goti that the tap before it played, however slow a double tap is. */
function useWithoutSecondTaps(board: string, onTap: BoardProps["onTap"]): (square: string) => void {
  const tappedWhileEmpty = useRef<string | null>(null);
  return (square) => {
    const isTaken = gotiAt(board, square) !== null;
    if (isTaken && square === tappedWhileEmpty.current) return;
    tappedWhileEmpty.current = isTaken ? null : square;
    onTap?.(square);
  };
}

/** Whether this board has more gotis than the one before it, which after a take-back it has not. */
function useHasGrown(board: string): boolean {
  const emptySquares = useRef(0);
  return useMemo(() => {
    const before = emptySquares.current;
    emptySquares.current = board.split(".").length;
    return emptySquares.current < before;
  }, [board]);
}

/** Made once, so that Preact passes over it on each move. */
const COORDINATES = (
  <div class="coordinates" aria-hidden="true">
    {[..."abcdefgh"].flatMap((letter, at) => [
      <span key={letter} class="column" data-mark={letter} style={{ gridArea: `1 / ${at + 1}` }} />,
      <span key={at} data-mark={at + 1} style={{ gridArea: `${at + 1} / 1` }} />,
    ])}
  </div>
);
