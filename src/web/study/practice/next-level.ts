import { LEVELS } from "../../wire/limits.ts";

/** A level beats the one below by about 18 gotis, so a margin like this is two levels' worth. */
const RUNAWAY_MARGIN = 40;
const HEAVY_LOSS = 20;

/** The level to offer after a game that ended with so many gotis each. */
export function nextLevel(level: number, mine: number, theirs: number): number {
  const margin = mine - theirs;
  // An early wipe-out has a small margin, and is the heaviest loss of all.
  const isHeavyLoss = mine === 0 || margin <= -HEAVY_LOSS;
  const step = margin >= RUNAWAY_MARGIN ? 2 : margin > 0 ? 1 : isHeavyLoss ? -1 : 0;
  return Math.max(1, Math.min(LEVELS, level + step));
}
