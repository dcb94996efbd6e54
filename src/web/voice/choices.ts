// What a person chose about voice in a room. It outlasts the page, so that no reload opens a
// microphone or a speaker that they had closed.

import { readSaved, writeSaved } from "../platform/saved.ts";
import type { PersonId } from "../wire/types.ts";

const ROOMS_REMEMBERED = 10;

interface Choices {
  code: string;
  muted: boolean;
  sameRoom: boolean;
  silenced: PersonId[];
}

const savedRooms = (): Choices[] => readSaved<Choices[]>("voice") ?? [];

export function savedChoices(code: string): Choices {
  const saved = savedRooms().find((room) => room.code === code);
  return saved ?? { code, muted: false, sameRoom: false, silenced: [] };
}

/** The rest stay as they are saved, since another tab may have changed them. */
export function saveChoices(code: string, changes: Partial<Choices>): void {
  const others = savedRooms().filter((other) => other.code !== code);
  const room = { ...savedChoices(code), ...changes };
  writeSaved("voice", [room, ...others].slice(0, ROOMS_REMEMBERED));
}
