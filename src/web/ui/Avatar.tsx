import type { VNode } from "preact";
import { Store, useStore } from "../lib/store.ts";
import type { PersonId } from "../wire/types.ts";
import { Icon } from "./Icon.tsx";

// 23 faces on 9 colours: the first 207 people in a room all look different, namesakes included.
const FACES = [..."🐯🐘🦋🐼🦁🐬🦉🐒🐢🦊🐪🐝🐰🐠🐴🦄🐨🐞🐧🐱🐳🐸🐶"];
const COLOURS = 9;

export const faceOf = (id: PersonId): string => FACES[(id - 1) % FACES.length] ?? "";
export const tintOf = (id: PersonId): string => `hsl(${((id * 4) % COLOURS) * 40}, 70%, 80%)`;

type VoiceMark = "" | "speaking" | "muted";
const voiceMarks: Record<PersonId, Store<VoiceMark>> = {};

/** One store a person, so that a word from one does not draw a hundred avatars again. */
export function voiceMarkOf(id: PersonId): Store<VoiceMark> {
  voiceMarks[id] ??= new Store<VoiceMark>("");
  return voiceMarks[id];
}

export function Avatar({ id }: { id: PersonId }): VNode {
  const mark = useStore(voiceMarkOf(id));
  return (
    <span class={`avatar ${mark}`} aria-hidden="true" style={{ background: tintOf(id) }}>
      {faceOf(id)}
      {mark === "muted" && <Icon name="micOff" />}
    </span>
  );
}
