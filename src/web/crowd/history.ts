import { useAnswer } from "../state/answers.ts";
import { useRoom } from "../state/context.ts";
import type { GameRecord } from "../wire/types.ts";

/** The room's last games, newest first, or null until it has answered. */
export function useHistory(): GameRecord[] | null {
  const { game } = useRoom().table.value;
  return useAnswer({ type: "history" }, game)?.games ?? null;
}
