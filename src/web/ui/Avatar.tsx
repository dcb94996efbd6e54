import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PersonId } from "../wire/types.ts";
import { faceOf, tintOf } from "./faces.ts";
import { Icon } from "./Icon.tsx";

export type VoiceMark = "speaking" | "muted";

/** What each person's avatar shows of their voice. Voice writes it. */
export const voiceMarks = signal<ReadonlyMap<PersonId, VoiceMark>>(new Map());

export function Avatar({ id }: { id: PersonId }): VNode {
  // Computed, so that one person's mark does not draw everybody's avatar again.
  const mark = useMemo(() => computed(() => voiceMarks.value.get(id) ?? ""), [id]).value;
  return (
    <span class={`avatar ${mark}`} aria-hidden="true" style={{ background: tintOf(id) }}>
      {faceOf(id)}
      {mark === "muted" && <Icon name="micOff" />}
    </span>
  );
}
