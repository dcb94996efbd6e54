// Which of its four faces the big screen shows.

import { tournamentIn } from "../state/tournament.ts";
import type { Connection } from "./connection.ts";

export type Scene = "lobby" | "pairings" | "game" | "podium";

export function sceneOf({ room, boards }: Connection): Scene {
  // Everything else waits until a game's gotis are counted.
  if (room.finale.step.value !== "over") return "game";
  if (room.podiumOnShow.value) return "podium";
  const isPlaying = room.phase.value === "playing";
  const tournament = tournamentIn(room);
  if (tournament?.round) {
    const isAnyoneCalled = boards.value.some(({ gotis }) => !gotis);
    return isPlaying && !isAnyoneCalled ? "game" : "pairings";
  }
  if (isPlaying || boards.value.some(({ gotis }) => gotis)) return "game";
  const hasBegun = room.hasSittingPoints.value;
  return hasBegun && !tournament ? "game" : "lobby";
}
