// A script of its own, small enough to arrive early. It starts the download of the reader's words
// while the page's code is still on its way, which saves a slow network one round trip.

import { type Language, preferredLanguage } from "./languages.ts";

/** From the build. */
declare const FIRST_WORDS: Record<Language, string[]>;

for (const href of FIRST_WORDS[preferredLanguage()]) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}
