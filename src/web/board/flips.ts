// What a move flips, so that it can be drawn before the room has judged it.

import type { Colour } from "../wire/types.ts";
import { colourOf, opposite, SQUARES } from "./squares.ts";

const STEPS = [-1, 0, 1];
const DIRECTIONS = STEPS.flatMap((across) => STEPS.map((down) => ({ across, down })));

export interface Flips {
  board: string;
  flipped: string[];
}

/** The board with this goti played. Null if the square is taken, or if nothing would flip. */
export function withGotiPlayed(board: string, square: string, colour: Colour): Flips | null {
  const from = SQUARES.indexOf(square);
  if (colourOf(board[from])) return null;
  const trapped = DIRECTIONS.flatMap(({ across, down }) => {
    const line = lineFrom(from, across, down);
    const end = line.findIndex((index) => colourOf(board[index]) !== opposite(colour));
    return colourOf(board[line[end] ?? -1]) === colour ? line.slice(0, end) : [];
  });
  if (trapped.length === 0) return null;
  const taken = [from, ...trapped];
  return {
    board: [...board].map((was, index) => (taken.includes(index) ? colour[0] : was)).join(""),
    flipped: SQUARES.filter((_, index) => trapped.includes(index)),
  };
}

/** The places beyond this one, as far as the edge. */
function lineFrom(from: number, across: number, down: number): number[] {
  const [column, row] = [(from % 8) + across, (from >> 3) + down];
  const next = row * 8 + column;
  const isOnBoard = column >= 0 && column < 8 && row >= 0 && row < 8;
  return isOnBoard && next !== from ? [next, ...lineFrom(next, across, down)] : [];
}
