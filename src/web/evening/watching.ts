// The board that the reader chose. The room forgets it when their connection drops.

import { stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { isUnderWay } from "./situation.ts";

const chosenGames = new WeakMap<RoomClient, number>();

export function watch(client: RoomClient, game: number): boolean {
  const sent = client.send({ type: "watch", game });
  if (!sent) return false;
  chosenGames.set(client, game);
  client.room.finale.skip();
  return true;
}

/** Asks for that board again after a reconnect. Returns the function that stops it. */
export function keepWatching(client: RoomClient): () => void {
  const { room } = client;
  let hasReconnected = false;
  return stopAll(
    client.on("welcome", () => {
      hasReconnected = true;
    }),
    client.on("table", () => {
      const game = chosenGames.get(client);
      if (hasReconnected && game && !room.myColour.value && isUnderWay(room, game)) {
        client.sendQuietly({ type: "watch", game });
      }
      hasReconnected = false;
    }),
  );
}
