import { computed } from "@preact/signals";
import { stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { tournamentIn } from "../state/tournament.ts";
import { announceEvening } from "./announcements.ts";
import { showPodiums } from "./podium-showing.ts";
import { keepWatching } from "./watching.ts";

/** Starts all that the evening does by itself. Returns the function that stops it. */
export function followEvening(client: RoomClient): () => void {
  return stopAll(
    announceEvening(client),
    showPodiums(client),
    keepWatching(client),
    askForLastRound(client),
  );
}

/** Its pairings say which board is shown as the final. */
function askForLastRound(client: RoomClient): () => void {
  const isDue = computed(() => {
    const tournament = tournamentIn(client.room);
    return client.line.status.value === "up" && tournament?.round === (tournament?.rounds ?? 0);
  });
  return isDue.subscribe((due) => due && client.sendQuietly({ type: "rounds" }));
}
