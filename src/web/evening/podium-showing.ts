// When the podium opens by itself. The room sends it again after each welcome while it is on show.

import { effect, untracked } from "@preact/signals";
import { readSaved, writeSaved } from "../platform/saved.ts";
import { playCue } from "../platform/sound.ts";
import type { RoomClient } from "../state/client.ts";
import type { Podium } from "../wire/types.ts";
import { openPodium } from "./podiums.tsx";

/** A podium is known by when it ended. */
type Seen = { endedAt: number; closed: boolean };

const KEY = "podiums-seen";
/** One for each room whose podium may still be on show. */
const REMEMBERED = 20;

const allSeen = (): Seen[] => readSaved<Seen[]>(KEY) ?? [];

function noteSeen({ ended_at }: Podium, closed: boolean): void {
  const others = allSeen().filter(({ endedAt }) => endedAt !== ended_at);
  writeSaved(KEY, [{ endedAt: ended_at, closed }, ...others].slice(0, REMEMBERED));
}

function present(podium: Podium): void {
  const seen = allSeen().find(({ endedAt }) => endedAt === podium.ended_at);
  if (seen?.closed) return;
  noteSeen(podium, false);
  if (!seen) playCue("win");
  openPodium(podium, { withFanfare: !seen, onClose: () => noteSeen(podium, true) });
}

/** Returns the function that stops it. */
export function showPodiums({ room }: RoomClient): () => void {
  let presented: number | undefined;
  return effect(() => {
    const podium = room.podium.value;
    if (!podium || podium.ended_at === presented || !room.details.value.sitting?.shows_podium)
      return;
    // The podium waits until the last game's gotis are counted.
    if (room.finale.step.value !== "over") return;
    presented = podium.ended_at;
    // It does not open for someone who comes only afterwards, who can open it from the strip.
    const hasPlayed = podium.places.some(({ person }) => person === room.me.value);
    if ((room.sawPlay || hasPlayed) && !room.myColour.value) untracked(() => present(podium));
  });
}
