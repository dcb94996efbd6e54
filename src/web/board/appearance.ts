// What each of the 64 squares shows, worked out once for both the canvas and the buttons.

import type { Colour } from "../wire/types.ts";
import { colourOf, SQUARES } from "./squares.ts";

/** Everything that a board is asked to show. */
export interface Scene {
  board: string;
  turn: Colour | null;
  legal: string[];
  last: string | null;
  flipped: string[];
  /** The reader is the one to move. */
  active?: boolean;
  /** The last move is the reader's own, and the room has yet to accept it. */
  unconfirmed?: boolean;
  /** A goti of `turn` that is not in `board`: under a finger, or being tried. */
  ghost?: { square: string; kind: "pressed" | "preview" } | null;
  /** A square to point at. */
  pointer?: string | null;
  /** While the gotis are counted up: this many of each colour are lit, and the rest are faint. */
  counted?: number;
}

export interface Appearance {
  goti: Colour | null;
  /**
   * On an empty square, in the colour of whoever is to move. A legal move is an "invitation" to
   * the player and a "dot" to everyone else.
   */
  hint: { kind: "dot" | "invitation" | "pressed" | "preview"; colour: Colour } | null;
  /** A last move is "sent" while it is unconfirmed. "flipped" shows only while the goti turns. */
  mark: "last" | "sent" | "flipped" | null;
  pointed: boolean;
  faint: boolean;
}

export function appearancesOf({
  board,
  turn,
  legal,
  last,
  flipped,
  active,
  unconfirmed,
  ghost,
  pointer,
  counted = Infinity,
}: Scene): Appearance[] {
  const dot = active ? "invitation" : "dot";
  const lastMark = unconfirmed ? "sent" : "last";
  const seen = { kaala: 0, safed: 0 };
  return SQUARES.map((square, index) => {
    const goti = colourOf(board[index]);
    const kind = ghost?.square === square ? ghost.kind : legal.includes(square) && dot;
    return {
      goti,
      hint: kind && turn ? { kind, colour: turn } : null,
      mark: square === last ? lastMark : flipped.includes(square) ? "flipped" : null,
      pointed: square === pointer,
      faint: goti !== null && ++seen[goti] > counted,
    };
  });
}

export const isLastMove = ({ mark }: Appearance): boolean => mark === "last" || mark === "sent";

/** To the eye, once nothing moves. */
export function isSameAppearance(one: Appearance, other: Appearance): boolean {
  return (
    one.goti === other.goti &&
    restingMark(one) === restingMark(other) &&
    one.faint === other.faint &&
    one.pointed === other.pointed &&
    one.hint?.kind === other.hint?.kind &&
    one.hint?.colour === other.hint?.colour
  );
}

const restingMark = (square: Appearance): string | null =>
  isLastMove(square) ? square.mark : null;
