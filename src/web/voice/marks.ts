import { voiceMarkOf } from "../ui/Avatar.tsx";
import type { PersonId } from "../wire/types.ts";
import type { Session } from "./session.ts";

const LOOK_EVERY_MS = 120;
/** About -40 dB: above a quiet room after noise suppression, below soft speech. */
const SPEECH_LEVEL = 0.01;
/** Keeps the ring steady between words. */
const RING_LINGERS_MS = 700;

/** Keeps the marks on avatars true. Returns the function that stops and clears them. */
export function showMarks(session: Session): () => void {
  const spokeAt = new Map<PersonId, number>();
  let marked: PersonId[] = [];

  const unmarkAllBut = (kept: PersonId[]): void => {
    for (const id of marked) if (!kept.includes(id)) voiceMarkOf(id).set("");
    marked = kept;
  };
  const look = (): void => {
    if (document.hidden) return;
    const now = performance.now();
    for (const { id, heard } of session.members) {
      const call = session.calls.get(id);
      const mine = id === session.client.me;
      const level = mine ? session.microphone.level : (call?.takeLevel() ?? 0);
      if (level > SPEECH_LEVEL) spokeAt.set(id, now);
      const speaking = now < (spokeAt.get(id) ?? -Infinity) + RING_LINGERS_MS;
      const muted = !heard || (mine && !session.micOn);
      voiceMarkOf(id).set(muted ? "muted" : speaking ? "speaking" : "");
    }
    unmarkAllBut(session.members.map(({ id }) => id));
  };

  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
    unmarkAllBut([]);
  };
}
