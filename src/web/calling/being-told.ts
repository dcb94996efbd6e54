// Asking the room to tell this browser while its page is closed.

import { effect, signal } from "@preact/signals";
import { stopAll } from "../platform/changes.ts";
import { askToNotify } from "../platform/notifications.ts";
import { isPushAllowed, pushSubscription } from "../platform/push.ts";
import type { RoomClient } from "../state/client.ts";
import { toast } from "../ui/Toast.tsx";
import { readPushKey } from "../wire/api.ts";
import type { Command, Subscription } from "../wire/types.ts";
import { language, t } from "../words/index.ts";

const key = signal<string | null>(null);
let hasAskedForKey = false;

/** Null until the server has said, and if it cannot push. Only a page that needs it asks. */
export function pushKey(): string | null {
  if (!hasAskedForKey) {
    hasAskedForKey = true;
    readPushKey().then((answer) => {
      if ("key" in answer) key.value = answer.key;
      else hasAskedForKey = false;
    });
  }
  return key.value;
}

async function subscribing(serverKey: string): Promise<Command> {
  const subscription = (await pushSubscription(serverKey)) as Subscription;
  return { type: "push", subscription, language: language.peek() };
}

/** It must begin in a tap. */
export async function askToBeTold(client: RoomClient, serverKey: string): Promise<void> {
  if (!(await askToNotify())) return toast(t("calling.blocked"));
  try {
    const isSent = client.send(await subscribing(serverKey));
    if (isSent) toast(t("calling.willTell"), () => Boolean(client.room.you.value.is_told));
  } catch {
    toast(t("refusal.cannot_push"));
  }
}

export const STOP_TELLING: Command = { type: "push", subscription: null };

/**
 * For a person who is told on some phone, the room must know when this page is out of sight, and
 * of a subscription or a language that has changed. Returns the function that stops it.
 */
export function keepBeingTold(client: RoomClient): () => void {
  const isHidden = signal(document.hidden);
  const noteSight = (): void => {
    isHidden.value = document.hidden;
  };
  const isUp = (): boolean => client.line.status.value === "up";
  let roomThinksHidden = false;
  let renewedIn: string | undefined;
  document.addEventListener("visibilitychange", noteSight);
  return stopAll(
    () => document.removeEventListener("visibilitychange", noteSight),
    effect(() => {
      if (!isUp()) roomThinksHidden = false;
      const { is_told, browsers } = client.room.you.value;
      const hidden = isHidden.value && Boolean(is_told || browsers);
      if (hidden !== roomThinksHidden && client.sendQuietly({ type: "hidden", hidden })) {
        roomThinksHidden = hidden;
      }
    }),
    effect(() => {
      const serverKey = isUp() && client.room.you.value.is_told && pushKey();
      if (!serverKey || renewedIn === language.value) return;
      renewedIn = language.value;
      const renewal = isPushAllowed() ? subscribing(serverKey) : Promise.resolve(STOP_TELLING);
      renewal.then(
        (command) => client.room.you.value.is_told && client.sendQuietly(command),
        () => {},
      );
    }),
  );
}
