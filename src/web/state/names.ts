// People's names and the room's code, as they go into sentences.

import { faceOf } from "../ui/faces.ts";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { RoomState } from "./room.ts";

const LETTERS_IN_A_SENTENCE = 14;

const lettersOf = (name: string): string[] =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

/** A name to put in a sentence: short, and unable to turn the words around it right-to-left. */
export function nameInSentence(name: string): string {
  // Splitting into letters is slow, and most names are too short to need it.
  const letters = name.length > LETTERS_IN_A_SENTENCE ? lettersOf(name) : [];
  const isTooLong = letters.length > LETTERS_IN_A_SENTENCE;
  const beginning = letters.slice(0, LETTERS_IN_A_SENTENCE - 1).join("");
  return `\u2068${isTooLong ? `${beginning.trim()}…` : name}\u2069`;
}

/** A person's name for a sentence, with their face if someone else here has the same name. */
export function nameOf(room: RoomState, id: PersonId | null): string {
  const person = room.person(id);
  if (!person) return t("common.someone");
  const shared = room.people.value.some((other) => other.name === person.name && other.id !== id);
  return nameInSentence(person.name) + (shared ? ` ${faceOf(person.id)}` : "");
}

/** A room's code in two halves, for reading aloud. */
export const spokenCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
