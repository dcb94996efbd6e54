import { type VoiceMark, voiceMarks } from "../ui/Avatar.tsx";
import type { PersonId } from "../wire/types.ts";
import type { Session } from "./session.ts";

const UPDATE_EVERY_MS = 120;
/** About -40 dB: above a quiet room after noise suppression, below soft speech. */
const SPEECH_LEVEL = 0.01;
/** Keeps the ring steady between words. */
const RING_LINGERS_MS = 700;

/** Marks the avatars of those who speak or are muted. Returns the function that stops and clears them. */
export function showMarks(session: Session): () => void {
  const spokeAt = new Map<PersonId, number>();

  const updateMarks = (): void => {
    if (document.hidden) return;
    const now = performance.now();
    const marks = new Map<PersonId, VoiceMark>();
    for (const { id, heard } of session.members.value) {
      const call = session.calls.get(id);
      const mine = id === session.client.room.me.value;
      const level = mine ? session.microphone.level : (call?.takeLevel() ?? 0);
      if (level > SPEECH_LEVEL) spokeAt.set(id, now);
      const speaking = now < (spokeAt.get(id) ?? -Infinity) + RING_LINGERS_MS;
      const muted = !heard || (mine && !session.micOn.value);
      if (muted || speaking) marks.set(id, muted ? "muted" : "speaking");
    }
    voiceMarks.value = marks;
  };

  const timer = setInterval(updateMarks, UPDATE_EVERY_MS);
  return () => {
    clearInterval(timer);
    voiceMarks.value = new Map();
  };
}
