// What a room and practice both do about a move, apart from drawing it.

import { t } from "../i18n/index.ts";
import { playCue } from "../lib/sound.ts";
import type { Colour } from "../wire/types.ts";
import type { Scene } from "./look.ts";
import { gotiAt } from "./squares.ts";

export const BIG_FLIP = 6;

export function soundMove({ flipped }: { flipped: string[] }): void {
  playCue(flipped.length >= BIG_FLIP ? "bigFlip" : "place");
}

/** What is plainly wrong with a player's tap. With the dots hidden, the room judges the rest. */
export function objectionTo(
  square: string,
  player: Colour,
  { board, turn, legal }: Pick<Scene, "board" | "turn" | "legal">,
): string | null {
  if (turn !== player) return t.refusal.not_your_turn;
  if (gotiAt(board, square)) return t.squareTaken;
  return legal.length > 0 && !legal.includes(square) ? t.refusal.illegal_move : null;
}
