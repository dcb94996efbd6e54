import { LEVELS } from "../../wire/limits.ts";

/** A level beats the one below by about 18 gotis, so a margin like this is two levels' worth. */
const RUNAWAY_MARGIN = 40;
const HEAVY_LOSS = 20;

/** The level to offer after a game that the person ended so many gotis ahead. */
export function nextLevel(level: number, margin: number): number {
  const step = margin >= RUNAWAY_MARGIN ? 2 : margin > 0 ? 1 : margin > -HEAVY_LOSS ? 0 : -1;
  return Math.max(1, Math.min(LEVELS, level + step));
}
