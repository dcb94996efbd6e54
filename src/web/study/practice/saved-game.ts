// The game in progress against the computer, and the one between two people on this phone.

import { readSaved, writeSaved } from "../../platform/saved.ts";
import { LEVELS } from "../../wire/limits.ts";
import type { Colour } from "../../wire/types.ts";

/** Also the key under which the game is stored. */
export type Slot = "practice" | "together";

export interface SavedGame {
  moves: string;
  /** The person's, against the computer. */
  colour: Colour;
  level: number;
  /** How many of the moves came from a reviewed game. Such a game earns no level. */
  given?: number;
}

interface Stored {
  moves: string;
  colour: Colour;
  /** The computer's level. */
  rung?: number;
  given?: number;
  /** The first release stored this instead: one of four strengths, from 1. */
  level?: number;
}

/** The level that is as strong as each of those four strengths. */
const LEVEL_OF_STRENGTH = [1, 4, 7, LEVELS];

export const isLevel = (level: unknown): level is number =>
  Number.isInteger(level) && Number(level) >= 1 && Number(level) <= LEVELS;

/** As much of the stored game as makes sense. Only the engine can tell whether its moves do. */
export function readGame(slot: Slot): SavedGame | null {
  const stored = readSaved<Stored>(slot);
  if (!stored) return null;
  return {
    moves: String(stored.moves),
    colour: stored.colour === "safed" ? "safed" : "kaala",
    level: isLevel(stored.rung) ? stored.rung : (LEVEL_OF_STRENGTH[(stored.level ?? 1) - 1] ?? 1),
    given: Number(stored.given) || undefined,
  };
}

export function writeGame(slot: Slot, { moves, colour, level, given }: SavedGame): void {
  writeSaved(slot, { moves, colour, rung: level, given } satisfies Stored);
}
