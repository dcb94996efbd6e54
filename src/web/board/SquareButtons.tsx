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
  /** The square under a finger, and null once it is lifted. */
  onPress: (square: string | null) => void;
  onTap?: (square: string) => void;
}

export function SquareButtons({ squares, onPress, onTap }: Props): VNode {
  const [tabStop, setTabStop] = useState("d3");
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const index = SQUARES.indexOf(squareUnder(event) ?? tabStop);
    const onBoard = (line: number): number => Math.min(7, Math.max(0, line));
    const next = onBoard((index >> 3) + step[1]) * 8 + onBoard((index % 8) + step[0]);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next]?.focus();
    setTabStop(SQUARES[next] ?? tabStop);
  };
  const onClick = (event: Event): void => {
    const square = squareUnder(event);
    if (square) onTap?.(square);
  };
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

function describe(square: string, { goti, hint, mark }: Appearance): string {
  const words = [
    square,
    goti ? t(`board.colour.${goti}`) : t("board.emptySquare"),
    !goti && hint && t("board.playable"),
    mark && (mark === "last" ? t("board.lastMove") : t("board.justFlipped")),
  ];
  return words.filter(Boolean).join(", ");
}
