// 64 transparent buttons over the canvas, for fingers, keyboards and screen readers.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/index.ts";
import type { Appearance } from "./appearance.ts";
import { SQUARES } from "./squares.ts";

const KEY_STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** Long enough for the tap that follows a lifted finger, so that nothing blinks between them. */
const LIFT_MS = 150;

interface Props {
  squares: Appearance[];
  /** The reader is the one to move. */
  active?: boolean;
  /** The square under a finger, and null once it is lifted. */
  onPress: (square: string | null) => void;
  onTap: (square: string) => void;
}

export function SquareButtons({ squares, active, onPress, onTap }: Props): VNode {
  const [tabStop, setTabStop] = useState("d3");
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = SQUARES.indexOf(squareUnder(event) ?? tabStop);
    const onBoard = (line: number): number => Math.min(7, Math.max(0, line));
    const next = onBoard((index >> 3) + step[1]) * 8 + onBoard((index % 8) + step[0]);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next]?.focus();
    setTabStop(SQUARES[next] ?? tabStop);
  };
  const onClick = (event: Event): void => {
    const square = squareUnder(event);
    if (square) onTap(square);
  };
  // A finger that wobbles on a move must not drag the page from under itself.
  const holdPageStill = (event: TouchEvent): void => {
    const touched = squares[SQUARES.indexOf(squareUnder(event) ?? "")];
    // With the dots hidden, any empty square may be a move.
    const mayBeMove = squares.some(({ hint }) => hint) ? touched?.hint : !touched?.goti;
    const isOneFinger = event.touches.length === 1;
    if (active && mayBeMove && isOneFinger && event.cancelable) event.preventDefault();
  };
  const describe = describer();
  const lift = (): unknown => setTimeout(onPress, LIFT_MS, null);
  return (
    <fieldset
      class="squares"
      aria-label={t("board.title")}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onPointerDown={(event) => onPress(squareUnder(event) ?? null)}
      onPointerUp={lift}
      onPointerLeave={lift}
      onTouchMove={holdPageStill}
      onMouseDown={leaveFocusAlone}
    >
      {SQUARES.map((square, index) => (
        <button
          key={square}
          type="button"
          class="square"
          data-square={square}
          aria-label={describe(square, squares[index] as Appearance)}
          tabindex={square === tabStop ? 0 : -1}
        />
      ))}
    </fieldset>
  );
}

/** Moving the focus and the selection would be most of the work in a tap. */
const leaveFocusAlone = (event: Event): void => event.preventDefault();

const squareUnder = ({ target }: Event): string | undefined =>
  (target as HTMLElement).dataset.square;

/** Looks each word up once, and not once for each of 64 squares. */
function describer(): (square: string, appearance: Appearance) => string {
  const gotis = { kaala: t("board.colour.kaala"), safed: t("board.colour.safed") };
  const marks = { last: t("board.lastMove"), flipped: t("board.justFlipped"), sent: "" };
  const [empty, playable] = [t("board.emptySquare"), t("board.playable")];
  return (square, { goti, hint, mark }) =>
    [square, goti ? gotis[goti] : empty, !goti && hint && playable, mark && marks[mark]]
      .filter(Boolean)
      .join(", ");
}
