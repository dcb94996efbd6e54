// What each of the 64 squares shows, worked out once for both the picture and the buttons.

import type { Colour } from "../wire/types.ts";
import { colourOf, SQUARES } from "./squares.ts";

export interface Scene {
  board: string;
  turn: Colour | null;
  legal: string[];
  last: string | null;
  flipped: string[];
  /** The reader is the one to move. */
  active?: boolean;
  /** A goti of `turn` that is not in `board` yet: on its way, or only being tried. */
  ghost?: { square: string; kind: "sent" | "preview" } | null;
  /** A square to point at. */
  pointer?: string | null;
}

export interface Look {
  goti: Colour | null;
  /** On an empty square, in the colour of whoever is to move. */
  hint: { kind: "dot" | "invitation" | "sent" | "preview"; colour: Colour } | null;
  mark: "last" | "flipped" | null;
  pointed: boolean;
}

export function looksOf({
  board,
  turn,
  legal,
  last,
  flipped,
  active,
  ghost,
  pointer,
}: Scene): Look[] {
  const dot = active ? "invitation" : "dot";
  return SQUARES.map((square, index) => {
    const kind = ghost?.square === square ? ghost.kind : legal.includes(square) && dot;
    return {
      goti: colourOf(board[index]),
      hint: kind && turn ? { kind, colour: turn } : null,
      mark: square === last ? "last" : flipped.includes(square) ? "flipped" : null,
      pointed: square === pointer,
    };
  });
}

export function isSameLook(one: Look, other: Look): boolean {
  return (
    one.goti === other.goti &&
    one.mark === other.mark &&
    one.pointed === other.pointed &&
    one.hint?.kind === other.hint?.kind &&
    one.hint?.colour === other.hint?.colour
  );
}
