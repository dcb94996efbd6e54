// What a person chose about voice in a room. It outlasts the page, so that no reload opens a
// microphone or a speaker that they had closed.

import { type Signal, signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import { readSaved, writeSaved } from "../platform/saved.ts";
import type { PersonId } from "../wire/types.ts";

const ROOMS_REMEMBERED = 10;

interface Saved {
  code: string;
  muted: boolean;
  sameRoom: boolean;
  silenced: PersonId[];
}

const savedRooms = (): Saved[] => readSaved<Saved[]>("voice") ?? [];

export class Choices {
  readonly muted: Signal<boolean>;
  /** This phone is beside another that is in voice, so its microphone and speaker are off. */
  readonly sameRoom: Signal<boolean>;
  /** People whom this person does not want to hear. */
  readonly silenced: Signal<PersonId[]>;

  constructor(private readonly code: string) {
    const saved = savedRooms().find((room) => room.code === code);
    this.muted = signal(saved?.muted ?? false);
    this.sameRoom = signal(saved?.sameRoom ?? false);
    this.silenced = signal(saved?.silenced ?? []);
  }

  /** Saves each change and then calls back. Returns the functions that stop it. */
  follow(changed: () => void): (() => void)[] {
    return [this.muted, this.sameRoom, this.silenced].map((choice) =>
      onChange<unknown>(choice, () => {
        this.save();
        changed();
      }),
    );
  }

  private save(): void {
    const { code, muted, sameRoom, silenced } = this;
    const room = { code, muted: muted.value, sameRoom: sameRoom.value, silenced: silenced.value };
    const others = savedRooms().filter((other) => other.code !== code);
    writeSaved("voice", [room, ...others].slice(0, ROOMS_REMEMBERED));
  }
}
