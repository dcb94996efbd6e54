import { useState } from "preact/hooks";
import { useAnswer } from "../state/answers.ts";
import { useRoom } from "../state/context.ts";
import type { Notice } from "../wire/types.ts";

export type Remembered = Extract<Notice, { type: "remembered" }>;

/** Those whom the room remembers and who are not in it, and the way to ask for them again. */
export function useRemembered(): [Remembered | null, () => void] {
  const [asks, setAsks] = useState(0);
  const remembered = useAnswer({ type: "remembered" }, `${useRoom().onlineCount.value} ${asks}`);
  return [remembered, () => setAsks(asks + 1)];
}
