import { stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { announceEvening } from "./announcements.ts";
import { showPodiums } from "./podium-showing.ts";
import { keepWatching } from "./watching.ts";

/** Starts all that the evening does by itself. Returns the function that stops it. */
export function followEvening(client: RoomClient): () => void {
  return stopAll(announceEvening(client), showPodiums(client), keepWatching(client));
}
