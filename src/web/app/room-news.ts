// Toasts for what changes in the room apart from the table, and for refusals.

import { onChange, stopAll } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import type { RoomClient } from "../state/client.ts";
import { nameInSentence, nameOf } from "../state/names.ts";
import type { RoomDetails, RoomState } from "../state/room.ts";
import { faceOf } from "../ui/faces.ts";
import { toast, toastIfIdle } from "../ui/Toast.tsx";
import type { Command, PersonView, Refusal, Settings } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** A double tap, or voice's own business. Nothing went wrong that the person should hear of. */
const UNSPOKEN: Refusal[] = [
  "already_queued",
  "already_ready",
  "already_offered",
  "not_queued",
  "not_in_voice",
  "no_such_person",
];

/** Nobody taps for these, so nobody need hear that one was refused. */
const UNTAPPED: (Command["type"] | undefined)[] = [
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
export function announceRoomNews(client: RoomClient): () => void {
  const { room } = client;
  return stopAll(
    onChange(room.details, (now, before) => announceDetails(room, now, before)),
    onChange(room.people, (now, before) => announceRename(room, now, before)),
    onChange(room.people, (now, before) => announceArrival(room, now, before)),
    client.on("refused", ({ reason, id }) => {
      if (UNTAPPED.includes(client.commandOf(id))) return;
      const inside = client.admission.value.at === "inside";
      if (inside && !UNSPOKEN.includes(reason)) toast(t.refusal[reason] ?? t.refusal.bad_message);
    }),
    client.onRefusalOf(["hand_over", "remove", "restore"], (reason) => {
      if (reason === "no_such_person") toast(t.refusal[reason]);
    }),
    // The room has one refusal for every request that has ended. This says which it was.
    client.onRefusalOf(["draw"], (reason) => reason === "no_offer" && toast(t.offerEnded)),
  );
}

function announceDetails(room: RoomState, now: RoomDetails, before: RoomDetails): void {
  const changed = (Object.keys(t.setting) as (keyof Settings)[]).filter(
    (setting) => now.settings[setting] !== before.settings[setting],
  );
  if (changed.length > 0) {
    toast(changed.map((key) => t.settingChanged(t.setting[key], now.settings[key])).join(" "));
  }
  if (now.name && now.name !== before.name) toast(t.roomIsCalled(now.name));
  if (now.host !== before.host) {
    toast(room.isHost.value ? t.youAreHost : t.isHostNow(nameOf(room, now.host)));
  }
}

function announceRename(room: RoomState, now: PersonView[], before: PersonView[]): void {
  const me = room.me.value;
  const myNameIn = (people: PersonView[]): string | undefined =>
    people.find(({ id }) => id === me)?.name;
  if (myNameIn(now) !== myNameIn(before)) toast(t.youAreCalled(nameOf(room, me)));
}

/** Someone new. Those who come back only appear in the gallery, as a bad network would be a din. */
function announceArrival(room: RoomState, now: PersonView[], before: PersonView[]): void {
  const newest = now[now.length - 1];
  if (!newest?.online || before.some(({ id }) => id >= newest.id)) return;
  toastIfIdle(`${faceOf(newest.id)} ${t.hasArrived(nameInSentence(newest.name))}`);
  if (!room.isPlaying.value) playCue("knock");
}
