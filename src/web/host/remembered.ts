import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import type { Notice } from "../wire/types.ts";

export type Remembered = Extract<Notice, { type: "remembered" }>;

/** Those whom the room remembers and who are not in it, and the way to ask for them again. */
export function useRemembered(): [Remembered | null, () => void] {
  const client = useClient();
  const [remembered, setRemembered] = useState<Remembered | null>(null);
  const askAgain = (): void => void client.sendQuietly({ type: "remembered" });
  useEffect(() => client.on("remembered", setRemembered), []);
  useEffect(askAgain, [client.room.onlineCount.value, client.line.status.value]);
  return [remembered, askAgain];
}
