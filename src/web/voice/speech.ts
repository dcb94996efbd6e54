import { type VoiceMark, voiceMarks } from "../ui/Avatar.tsx";
import { OPEN_MICROPHONES } from "../wire/limits.ts";
import type { PersonId } from "../wire/types.ts";
import type { Session } from "./session.ts";

const UPDATE_EVERY_MS = 120;
/** About -40 dB: above a quiet room after noise suppression, below soft speech. */
const SPEECH_LEVEL = 0.01;
/** Keeps the ring steady between words. */
const RING_LINGERS_MS = 700;
const REPORT_EVERY_MS = 5000;

/**
 * Marks the avatars of those who speak or are muted. Returns the function that stops and clears
 * them.
 */
export function showMarks(session: Session): () => void {
  const spokeAt = new Map<PersonId, number>();

  const markOf = (id: PersonId, heard: boolean, now: number): VoiceMark | undefined => {
    const mine = id === session.client.room.me.value;
    const isSilenced = session.silenced.value.includes(id);
    if (!heard || isSilenced || (mine && !session.micOn.value)) return "muted";
    const level = mine ? session.microphone.level : (session.speakers.of(id)?.level ?? 0);
    if (level > SPEECH_LEVEL) spokeAt.set(id, now);
    return now < (spokeAt.get(id) ?? -Infinity) + RING_LINGERS_MS ? "speaking" : undefined;
  };

  const timer = setInterval(() => {
    if (document.hidden) return;
    const [now, marks] = [performance.now(), new Map<PersonId, VoiceMark>()];
    for (const { id, heard } of session.members.value) {
      const mark = markOf(id, heard, now);
      if (mark) marks.set(id, mark);
    }
    voiceMarks.value = marks;
  }, UPDATE_EVERY_MS);
  return () => {
    clearInterval(timer);
    voiceMarks.value = new Map();
  };
}

/**
 * The room hears no sound. While microphones could run out, it is told when this person speaks, so
 * that theirs is not the one to give way. Returns the function that stops it.
 */
export function reportSpeech({ client, members, micOn, microphone }: Session): () => void {
  let reportAt = 0;
  const timer = setInterval(() => {
    const isDue = members.value.length > OPEN_MICROPHONES && performance.now() >= reportAt;
    if (isDue && micOn.value && microphone.level > SPEECH_LEVEL) {
      client.sendQuietly({ type: "spoke" });
      reportAt = performance.now() + REPORT_EVERY_MS;
    }
  }, UPDATE_EVERY_MS);
  return () => clearInterval(timer);
}
