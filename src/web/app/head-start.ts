// A script of its own, small enough to arrive early. While the page's code is still on its way, it
// fetches the reader's words and opens the room's socket. Each saves a slow network a round trip.

import { knowsWhoIsPlaying, otherProfiles } from "../platform/profiles.ts";
import { readSaved } from "../platform/saved.ts";
import type { Visit } from "../state/visits.ts";
import { openEarly, roomSocketUrl } from "../wire/sockets.ts";
import { type Language, preferredLanguage } from "../words/languages.ts";

const goesStraightIn = ({ code, left }: Visit): boolean =>
  location.pathname === `/r/${code}` && !left;

const visit = readSaved<Visit[]>("rooms")?.find(goesStraightIn);
const asksWhoIsPlaying = otherProfiles().length > 0 && !knowsWhoIsPlaying();
if (visit && !asksWhoIsPlaying) openEarly(roomSocketUrl(visit.code));

/** The build writes these addresses into this script's tag. */
const words: Record<Language, string[]> = JSON.parse(document.currentScript?.dataset.words ?? "");

for (const href of words[preferredLanguage()]) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}
