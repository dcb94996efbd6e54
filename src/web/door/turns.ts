// Asks this person's rooms where they are waited for. The answers are saved, to be shown offline.

import { readSaved, writeSaved } from "../platform/saved.ts";
import { listedVisits } from "../state/visits.ts";
import { readTurns } from "../wire/api.ts";
import type { Turns } from "../wire/types.ts";

/** One question wakes every room on the list, so a page that is looked at often waits this long. */
const ASK_EVERY_MS = 60_000;

interface Known {
  /** When any room was last asked, and when all of them were. */
  at: number;
  allAt?: number;
  rooms: Record<string, Turns | undefined>;
}

export const lastKnownTurns = (): Known => readSaved<Known>("turns") ?? { at: 0, rooms: {} };

/** Says whether what is saved is now up to date. */
export async function refreshTurns(): Promise<boolean> {
  const [known, token, now] = [lastKnownTurns(), readSaved<string>("token"), Date.now()];
  const { allAt = known.at } = known;
  const isRecent = Math.abs(now - allAt) < ASK_EVERY_MS;
  const due = listedVisits().filter(({ at }) => !isRecent || at > known.at);
  if (!token || due.length === 0) return true;
  const answer = await readTurns(
    token,
    due.map(({ code }) => code),
  );
  if ("error" in answer) return false;
  const rooms = listedVisits().map(({ code }) => [code, answer[code] ?? known.rooms[code]]);
  writeSaved("turns", { at: now, allAt: isRecent ? allAt : now, rooms: Object.fromEntries(rooms) });
  return true;
}
