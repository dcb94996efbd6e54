// Toasts for the reader's new name, and for a new arrival.

import { onChange } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import { nameInSentence, nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { faceOf } from "../ui/faces.ts";
import { toast, toastIfIdle } from "../ui/Toast.tsx";
import type { PersonView } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** Returns the function that stops it. */
export function announcePeople(room: RoomState): () => void {
  return onChange(room.people, (now, before) => {
    announceRename(room, now, before);
    announceArrival(room, now, before);
  });
}

function announceRename(room: RoomState, now: PersonView[], before: PersonView[]): void {
  const me = room.me.value;
  const myNameIn = (people: PersonView[]): string | undefined =>
    people.find(({ id }) => id === me)?.name;
  if (myNameIn(now) !== myNameIn(before)) toast(t("menu.youAreCalled", { name: nameOf(room, me) }));
}

/** Only someone new is announced, or a bad network would announce the same person over and over. */
function announceArrival(room: RoomState, now: PersonView[], before: PersonView[]): void {
  const newest = now[now.length - 1];
  if (!newest?.online || before.some(({ id }) => id >= newest.id)) return;
  toastIfIdle(
    `${faceOf(newest.id)} ${t("crowd.hasArrived", { name: nameInSentence(newest.name) })}`,
  );
  if (!room.isPlaying.value) playCue("knock");
}
