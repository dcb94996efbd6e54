// People's names and the room's code, as they go into sentences.

import { t } from "../i18n/index.ts";
import { faceOf } from "../ui/Avatar.tsx";
import type { PersonId } from "../wire/types.ts";
import type { RoomClient } from "./client.ts";

const LETTERS_IN_A_SENTENCE = 14;

let graphemes: Intl.Segmenter | undefined;

function lettersOf(name: string): string[] {
  graphemes ??= new Intl.Segmenter();
  return Array.from(graphemes.segment(name), ({ segment }) => segment);
}

/** A name to put in a sentence: short, and unable to turn the words around it right-to-left. */
export function inSentence(name: string): string {
  // Splitting into letters is slow, and most names are too short to need it.
  const letters = name.length > LETTERS_IN_A_SENTENCE ? lettersOf(name) : [];
  const cut = letters.length > LETTERS_IN_A_SENTENCE;
  return `\u2068${cut ? `${letters.slice(0, LETTERS_IN_A_SENTENCE - 1).join("")}…` : name}\u2069`;
}

/** As above, with their avatar's face if someone else here has the same name. */
export function nameOf(client: RoomClient, id: PersonId | null): string {
  const person = client.person(id);
  if (!person) return t.someone;
  const { people } = client.room.value;
  const shared = people.some((other) => other.name === person.name && other.id !== id);
  return inSentence(person.name) + (shared ? ` ${faceOf(person.id)}` : "");
}

/** In two halves, for reading aloud. */
export const spokenCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
