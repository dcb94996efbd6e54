// People's names and the room's code, as they go into sentences.

import { faceOf } from "../ui/faces.ts";
import type { ByColour, Colour, GameRecord, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { RoomState } from "./room.ts";

/** A name to put in a sentence, where it cannot turn the words around it right-to-left. */
export const nameInSentence = (name: string): string => `\u2068${name}\u2069`;

/** A person's name for a sentence, with their face if someone else here has the same name. */
export function nameOf(room: RoomState, id: PersonId | null): string {
  const person = room.person(id);
  if (!person) return t("common.someone");
  const shared = room.people.value.some((other) => other.name === person.name && other.id !== id);
  return nameInSentence(person.name) + (shared ? ` ${faceOf(person.id)}` : "");
}

/** The name of whoever has this seat. */
export const nameAt = (room: RoomState, colour: Colour): string =>
  nameOf(room, room.table.value[colour]);

/** A room's code in two halves, for reading aloud. */
export const spokenCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;

export const readAlike = (one: string, other: string): boolean =>
  one.localeCompare(other, "en", { sensitivity: "accent" }) === 0;

export const namesIn = ({ names }: GameRecord): ByColour<string> => ({
  kaala: nameInSentence(names.kaala),
  safed: nameInSentence(names.safed),
});
