// People in the room's own order. The page never sorts them, so no two screens can disagree.

import type { Order, PersonView } from "../wire/types.ts";

/** What `points` counts: a tournament's score, this sitting's points, or the room's totals. */
type Figure = "score" | "sitting" | "total";

/** `rank` is null until a person has something to be ranked by. */
export type Ranked = PersonView & { rank: number | null };

export const NO_ORDER: Order = { best_first: [], level: [] };

function pointsOf(person: PersonView, figure: Figure): number {
  if (figure === "total") return person.points;
  return (figure === "score" ? person.score : person.sitting_points) ?? 0;
}

/** Anyone whom the order leaves out comes last. */
export function standingsOf(people: PersonView[], order: Order, figure: Figure): Ranked[] {
  const unplaced = new Map(people.filter(({ removed }) => !removed).map((one) => [one.id, one]));
  const hasScores = figure === "score" && people.some(({ score }) => score);
  const standings: Ranked[] = [];
  let place = 0;
  for (const [at, id] of order.best_first.entries()) {
    if (!order.level.includes(id)) place = at + 1;
    const person = unplaced.get(id);
    if (!person) continue;
    unplaced.delete(id);
    const points = pointsOf(person, figure);
    const isRanked = points > 0 || (hasScores && person.score != null);
    standings.push({ ...person, points, rank: isRanked ? place : null });
  }
  for (const person of unplaced.values()) {
    standings.push({ ...person, points: pointsOf(person, figure), rank: null });
  }
  return standings;
}
