// All of the evening that is in the first load. The rest follows with the room's sheets, or at
// once in a room that uses it.

import { signal } from "@preact/signals";
import type { RoomClient } from "../state/client.ts";
import { loadWords } from "../words/evening.ts";

/** The parts that the room's screen draws, once they have loaded. */
export const eveningParts = signal<typeof import("./index.ts") | null>(null);

export async function loadEvening(): Promise<void> {
  [eveningParts.value] = await Promise.all([import("./index.ts"), loadWords()]);
}

/** Returns the function that stops it. */
export function loadEveningWhenUsed({ room }: RoomClient): () => void {
  return room.details.subscribe(({ settings, boards, sitting }) => {
    // If it fails, the game can still be played, and any sheet offers the reload that helps.
    if (settings.everyone_plays || boards || sitting) loadEvening().catch(() => {});
  });
}
