import { useLayoutEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import type { GameRecord } from "../wire/types.ts";

/** The room's last games, newest first, or null until it has answered. */
export function useHistory(): GameRecord[] | null {
  const client = useClient();
  const { game } = client.room.table.value;
  const line = client.line.status.value;
  const [games, setGames] = useState<GameRecord[] | null>(null);
  useLayoutEffect(() => {
    client.sendQuietly({ type: "history" });
    return client.on("history", (history) => setGames(history.games));
  }, [client, game, line]);
  return games;
}
