// Toasts for the refusals that no feature answers in its own way.

import { stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import type { Command, Refusal } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** These follow a double tap, or are voice's to handle, so the person is not told of them. */
const HARMLESS: Refusal[] = [
  "already_queued",
  "already_ready",
  "already_offered",
  "not_queued",
  "not_in_voice",
  "no_such_person",
];

/** Nobody taps for these commands, so nobody is told that one was refused. */
const SENT_BY_THE_PAGE: (Command["type"] | undefined)[] = [
  "look",
  "ice",
  "signal",
  "spoke",
  "feed_offer",
  "feed",
  "listen",
  "listen_answer",
];

/** Returns the function that stops it. */
export function announceRefusals(client: RoomClient): () => void {
  return stopAll(
    client.on("refused", ({ reason, id }) => {
      if (SENT_BY_THE_PAGE.includes(client.commandOf(id))) return;
      const inside = client.admission.value.at === "inside";
      if (inside && !HARMLESS.includes(reason))
        toast(t(`refusal.${reason}`) || t("refusal.bad_message"));
    }),
    client.onRefusalOf(["hand_over", "remove", "restore"], (reason) => {
      if (reason === "no_such_person") toast(t(`refusal.${reason}`));
    }),
    // The room has one refusal for every request that has ended. This says which it was.
    client.onRefusalOf(
      ["draw"],
      (reason) => reason === "no_offer" && toast(t("status.offerEnded")),
    ),
  );
}
