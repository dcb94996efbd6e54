// Toasts for the refusals that no feature answers in its own way.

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
  "slow_game",
  "slow_lobby",
  "rivalry",
  "my_games",
  "hidden",
  "ice",
  "signal",
  "spoke",
  "no_sound",
  "feed_offer",
  "feed",
  "listen",
  "listen_answer",
];

/** For these the sender chose the person, so it is news that there is no such person. */
const NAMES_A_PERSON: (Command["type"] | undefined)[] = [
  "challenge",
  "hand_over",
  "remove",
  "remove_after",
  "restore",
];

/** Returns the function that stops it. */
export function announceRefusals(client: RoomClient): () => void {
  return client.on("refused", ({ reason, id }) => {
    const text = explanation(reason, client.commandOf(id));
    if (text && client.admission.value.at === "inside") toast(text);
  });
}

function explanation(reason: Refusal, command: Command["type"] | undefined): string | null {
  if (SENT_BY_THE_PAGE.includes(command)) return null;
  // Its sheet says so.
  if (command === "call") return null;
  // The room has one refusal for every request that has ended. This says which it was.
  if (reason === "no_offer" && command === "draw") return t("status.offerEnded");
  const isNews = reason === "no_such_person" && NAMES_A_PERSON.includes(command);
  if (HARMLESS.includes(reason) && !isNews) return null;
  return t(`refusal.${reason}`) || t("refusal.bad_message");
}
