// What a room and practice both do about a move, apart from drawing it.

import { playGotis } from "../platform/sound.ts";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Scene } from "./appearance.ts";
import { gotiAt } from "./squares.ts";

/** A move that flips this many gotis gets a flare. */
export const BIG_FLIP = 6;

export function playMoveSound({ flipped }: { flipped: string[] }): void {
  playGotis(flipped.length);
}

/**
 * Puts into words what `turn` and `legal` already say of a tap, which saves a round trip. Null if
 * they allow it, or if the dots are hidden, when only the room can say.
 */
export function whyUnplayable(
  square: string,
  player: Colour,
  { board, turn, legal }: Pick<Scene, "board" | "turn" | "legal">,
): string | null {
  if (turn !== player) return t("refusal.not_your_turn");
  if (legal.length === 0 || legal.includes(square)) return null;
  return gotiAt(board, square) ? t("table.squareTaken") : t("refusal.illegal_move");
}
