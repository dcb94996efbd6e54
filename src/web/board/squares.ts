import type { ByColour, Colour } from "../wire/types.ts";

export const COLOURS: Colour[] = ["kaala", "safed"];

/** The squares' names, in the order of a `board` string. */
export const SQUARES: string[] = Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index % 8]}${(index >> 3) + 1}`,
);

export const opposite = (colour: Colour): Colour => (colour === "kaala" ? "safed" : "kaala");

export const byColour = <T>(of: (colour: Colour) => T): ByColour<T> => ({
  kaala: of("kaala"),
  safed: of("safed"),
});

/** Null if the two are level. */
export const whoHasMore = ({ kaala, safed }: ByColour<number>): Colour | null =>
  kaala === safed ? null : kaala > safed ? "kaala" : "safed";

/** From one letter of a `board` string. */
export function colourOf(letter: string | undefined): Colour | null {
  return letter === "k" ? "kaala" : letter === "s" ? "safed" : null;
}

export function gotiAt(board: string, square: string): Colour | null {
  return colourOf(board[SQUARES.indexOf(square)]);
}

export function countOf(board: string, colour: Colour): number {
  return board.split(colour.charAt(0)).length - 1;
}

/** Between two places in a `board` string, in a king's moves. */
export function distance(from: number, to: number): number {
  return Math.max(Math.abs((from % 8) - (to % 8)), Math.abs((from >> 3) - (to >> 3)));
}

/** The style that lays an element over a square. */
export function placeOf(square: string): { left: string; top: string } {
  const index = SQUARES.indexOf(square);
  return { left: `${(index % 8) * 12.5}%`, top: `${(index >> 3) * 12.5}%` };
}
