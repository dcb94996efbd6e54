// Every board's names and score, kept fresh while something shows them.

import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import type { BoardView } from "../wire/types.ts";

const SHORTEST_REFRESH_MS = 3000;
const REFRESH_MS_A_BOARD = 600;

/** A longer list is asked for less often, so that an open one costs the same data in any room. */
export const refreshMs = (boards: number): number =>
  Math.max(SHORTEST_REFRESH_MS, boards * REFRESH_MS_A_BOARD);

/** Null until the room has answered. */
export function useBoards(): BoardView[] | null {
  const client = useClient();
  const [boards, setBoards] = useState<BoardView[] | null>(null);
  const isLive = client.line.status.value === "up";
  useEffect(() => client.on("boards", (notice) => setBoards(notice.boards)), [client]);
  useEffect(() => {
    let timer: number | undefined;
    const ask = (): void => {
      if (!document.hidden) client.sendQuietly({ type: "boards" });
      timer = setTimeout(ask, refreshMs(client.room.details.peek().boards ?? 0));
    };
    if (isLive) ask();
    return () => clearTimeout(timer);
  }, [client, isLive]);
  return boards;
}
