import { useLayoutEffect, useState } from "preact/hooks";
import type { Command, Notice } from "../wire/types.ts";
import { useClient } from "./context.ts";

type Topic = Command["type"] & Notice["type"];

/** The room's answer, or null until it comes. It is asked again on a new line, or a new `version`. */
export function useAnswer<T extends Topic>(
  question: Command & { type: T },
  version?: unknown,
): Extract<Notice, { type: T }> | null {
  const client = useClient();
  const line = client.line.status.value;
  const [answer, setAnswer] = useState<Extract<Notice, { type: T }> | null>(null);
  useLayoutEffect(() => {
    client.sendQuietly(question);
    return client.on<T>(question.type, setAnswer);
  }, [client, line, JSON.stringify(question), version]);
  return answer;
}
