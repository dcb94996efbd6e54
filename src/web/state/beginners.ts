// A browser's own count of games played to the end, which goes with it from room to room.

import { effect, untracked } from "@preact/signals";
import { prefs, setPrefs } from "../platform/prefs.ts";
import { GAMES_AS_A_BEGINNER } from "../wire/limits.ts";
import { wasPlayedOut } from "./finale.ts";
import type { RoomState } from "./room.ts";

/** Returns the function that stops it. */
export function countGamesPlayedOut(room: RoomState, code: string): () => void {
  return effect(() => {
    const { result } = room.table.value;
    if (!result || !wasPlayedOut(result.reason)) return;
    if (!Object.values(result.players).includes(room.me.value)) return;
    untracked(() => count(`${code} ${result.game}`));
  });
}

function count(game: string): void {
  const { hasPlayed, playedOut = [] } = prefs.value;
  if (hasPlayed || playedOut.includes(game)) return;
  const games = [...playedOut, game];
  setPrefs({ playedOut: games, hasPlayed: games.length >= GAMES_AS_A_BEGINNER });
}
