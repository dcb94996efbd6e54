// The worst moves of a person's reviewed games, kept as puzzles until they are solved.

import { readSaved, writeSaved } from "../../platform/saved.ts";
import type { Mistake } from "../../wire/types.ts";
import { upTo } from "../moves.ts";

const PUZZLES_KEPT = 150;

/** A position in which a better move is to be found. Also the stored form. */
export interface Puzzle extends Pick<Mistake, "by" | "played" | "better" | "loss" | "exact"> {
  /** The game up to the mistake, which also names the puzzle. */
  moves: string;
  /** A solved puzzle is kept, so that reviewing its game again does not bring it back. */
  solved?: boolean;
}

export function puzzleOf(game: string, { ply, by, played, better, loss, exact }: Mistake): Puzzle {
  return { moves: upTo(game, ply), by, played, better, loss, exact };
}

/** Oldest first. */
function stored(): Puzzle[] {
  const saved = readSaved<Puzzle[]>("puzzles");
  return Array.isArray(saved) ? saved.filter((one) => typeof one?.moves === "string") : [];
}

const store = (puzzles: Puzzle[]): void => writeSaved("puzzles", puzzles.slice(-PUZZLES_KEPT));

export const unsolvedPuzzles = (): Puzzle[] => stored().filter(({ solved }) => !solved);

/** Adds puzzles. A review's thorough answer `replaces` those that its first answer gave. */
export function keepPuzzles(puzzles: Puzzle[], replaces: Puzzle[] = []): void {
  const isIn = (list: Puzzle[], { moves }: Puzzle): boolean =>
    list.some((one) => one.moves === moves);
  const kept = stored().filter((one) => one.solved || !isIn(replaces, one));
  store([...kept, ...puzzles.filter((one) => !isIn(kept, one))]);
}

/** A puzzle that was missed goes behind the others. */
export function notePuzzleTried(puzzle: Puzzle, solved: boolean): void {
  store([...stored().filter(({ moves }) => moves !== puzzle.moves), { ...puzzle, solved }]);
}
