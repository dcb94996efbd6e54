import { keepBeingTold } from "../calling/being-told.ts";
import { announcePeople } from "../crowd/announcements.ts";
import { followEvening } from "../evening/follow.ts";
import { announceEndOfExtraTime } from "../handicap/announcements.ts";
import { announceHostChanges } from "../host/announcements.ts";
import { stopAll } from "../platform/changes.ts";
import { giveRequestCues } from "../requests/cues.ts";
import { countGamesPlayedOut } from "../state/beginners.ts";
import type { RoomClient } from "../state/client.ts";
import { keepMissedGames, keepRoomGames } from "../study/my-games.ts";
import { announceClearedReady } from "../table/announcements.ts";
import { giveTableCues } from "../table/cues.ts";
import { announceRefusals } from "./refusal-toasts.ts";

/**
 * Starts what each feature does when the room changes, apart from drawing. When one change earns
 * several toasts, the later in this list is the one that stays. Returns the function that stops it.
 */
export function followRoom(client: RoomClient): () => void {
  const { room } = client;
  return stopAll(
    giveTableCues(room),
    announceClearedReady(room),
    countGamesPlayedOut(room, client.code),
    announceHostChanges(room),
    announcePeople(room),
    announceRefusals(client),
    keepRoomGames(client),
    keepMissedGames(client),
    giveRequestCues(room),
    announceEndOfExtraTime(room),
    followEvening(client),
    keepBeingTold(client),
  );
}
