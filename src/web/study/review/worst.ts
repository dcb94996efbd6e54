import type { Colour, Mistake, PlayedGame } from "../../wire/types.ts";
import type { Analysis } from "./analysis.ts";

const WORST_COUNT = 3;

/**
 * A side's worst moves: the palat moment, and then the costliest. Moves that the app played are
 * nobody's, and neither are the `given` ones from which a practice game went on.
 */
export function worstOf(
  colour: Colour,
  { mistakes, moment }: Pick<Analysis, "mistakes" | "moment">,
  { auto_plies = [] }: PlayedGame,
  given = 0,
): Mistake[] {
  const isMoment = ({ ply }: Mistake): number => Number(ply === moment?.ply);
  const isSlip = ({ grade }: Mistake): number => Number(grade === "slip");
  return mistakes
    .filter(({ by, ply }) => by === colour && ply >= given && !auto_plies.includes(ply))
    .sort((a, b) => isMoment(b) - isMoment(a) || isSlip(a) - isSlip(b) || b.loss - a.loss)
    .slice(0, WORST_COUNT);
}
