// What the screen says, as one value. Each scene chooses its headline, its line and its one thing
// to do together, and no component words any of them, so they cannot disagree.

import type { Line } from "../../wire/line.ts";
import type { RoomState } from "../room.ts";
import { tournamentIn } from "../tournament.ts";
import { aloneStory, isAlone, readyStory, resultStory, waitingStory } from "./between-games.ts";
import { gameStory } from "./in-a-game.ts";
import { tournamentStory } from "./in-a-tournament.ts";
import { offlineStory } from "./offline.ts";
import type { Story } from "./types.ts";

/** The reader is a person's phone, or a big screen. */
export function storyOf({ room, line }: { room: RoomState; line: Line }): Story {
  if (line.status.value !== "up") return offlineStory(room, line);
  if (isAlone(room)) return aloneStory(room);
  const tournament = tournamentIn(room);
  // A result from before the tournament gives way once it has been played out.
  const isEntry = tournament?.step === "entry" && !room.showsPlay.value;
  if (isEntry && !room.isCalled.value) return tournamentStory(room, tournament);
  if (room.ended.value) return resultStory(room);
  switch (room.phase.value) {
    case "waiting":
      return tournament ? tournamentStory(room, tournament) : waitingStory(room);
    case "ready":
      return readyStory(room);
    case "playing":
      return gameStory(room);
  }
}
