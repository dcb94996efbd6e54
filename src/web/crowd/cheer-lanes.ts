// Where cheers come to rest. Each has a lane to itself, so that none covers another.

import type { PersonId, Reaction } from "../wire/types.ts";
import { t } from "../words/index.ts";

export const LANES = 4;

/** In the order of the tray. */
export const REACTIONS: Reaction[] = [
  "clap",
  "laugh",
  "wow",
  "fire",
  "heart",
  "think",
  "wah",
  "shabash",
  "arre",
  "kya_chaal",
  "palat_do",
  "koi_nahi",
];

export const EMOJI: Partial<Record<Reaction, string>> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  fire: "🔥",
  heart: "❤️",
  think: "🤔",
};

export const emojiOrWords = (reaction: Reaction): string =>
  EMOJI[reaction] ?? t(`cheers.reaction.${reaction}`);

export interface Cheer {
  reaction: Reaction;
  /** Each sender once, the latest first. */
  from: PersonId[];
  /** How far across the face that it rises from is, from 0 to 1. */
  across: number;
  at: number;
}

/** A cheer and all of the same kind that joined it. `at` is the time of the latest. */
export type Bubble = Cheer & { lane: number; times: number };

/**
 * Joins a cheer of the same kind, else takes the free lane nearest its face, else replaces the
 * oldest.
 */
export function withCheer(bubbles: Bubble[], cheer: Cheer, times = 1): Bubble[] {
  const same = bubbles.find(({ reaction }) => reaction === cheer.reaction);
  if (same) {
    const from = [...new Set([...cheer.from, ...same.from])];
    const joined = { ...same, from, at: cheer.at, times: same.times + times };
    return bubbles.map((bubble) => (bubble === same ? joined : bubble));
  }
  const oldest = Math.min(...bubbles.map(({ at }) => at));
  const leaving = bubbles.length === LANES && bubbles.find(({ at }) => at === oldest);
  const staying = bubbles.filter((bubble) => bubble !== leaving);
  const distance = (lane: number): number => Math.abs((lane + 0.5) / LANES - cheer.across);
  const [lane = 0] = [...Array(LANES).keys()]
    .filter((free) => !staying.some((bubble) => bubble.lane === free))
    .sort((one, other) => distance(one) - distance(other));
  return [...staying, { ...cheer, lane, times }];
}
