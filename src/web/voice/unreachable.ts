import { onChange } from "../platform/changes.ts";
import { nameOf } from "../state/names.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";
import type { Session } from "./session.ts";

const LOOK_EVERY_MS = 20_000;

export function namesOfUnreachable({ client, unreachable }: Session): string {
  return unreachable.value.map((id) => nameOf(client.room, id)).join(", ");
}

/**
 * Names whoever cannot be reached, and has the room check on them: while it is idle it notices no
 * dead phone by itself. Returns the function that stops it.
 */
export function followUnreachable(session: Session): () => void {
  let lookAt = 0;
  return onChange(session.unreachable, (now, before) => {
    if (now.some((id) => !before.includes(id)))
      toast(t("voice.cannotReach", { names: namesOfUnreachable(session) }));
    if (now.length > 0 && performance.now() >= lookAt) {
      session.client.sendQuietly({ type: "look" });
      lookAt = performance.now() + LOOK_EVERY_MS;
    }
  });
}
