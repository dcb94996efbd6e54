import type { PersonView } from "../wire/types.ts";

/** `rank` is null before a person's first points. Equal points share a rank. */
export type Ranked = PersonView & { rank: number | null };

/** With `bySitting`, each person's `points` are this sitting's. */
export function standingsOf(people: PersonView[], bySitting = false): Ranked[] {
  const sorted = people
    .filter(({ removed }) => !removed)
    .map((person) => (bySitting ? { ...person, points: person.sitting_points ?? 0 } : person))
    .sort((a, b) => b.points - a.points || b.wins - a.wins);
  return sorted.map((person) => ({
    ...person,
    rank: person.points ? sorted.findIndex(({ points }) => points === person.points) + 1 : null,
  }));
}
