// Which language the reader gets, and keeping their choice.

import { followSaved, writeSaved } from "../platform/saved.ts";
import { hasLanguage, language, switchLanguage } from "./index.ts";
import { LANGUAGES, type Language, preferredLanguage } from "./languages.ts";

export async function chooseLanguage(chosen: Language): Promise<void> {
  await switchLanguage(chosen);
  writeSaved("language", language.value);
}

/**
 * Loads the preferred language, or without a network any that the browser kept. It never gives up,
 * since a page with no words could not even say so.
 */
export async function loadFirstLanguage(): Promise<void> {
  const preferred = preferredLanguage();
  writeSaved("language", preferred);
  forgetLanguageInAddress();
  followSaved(() => switchLanguage(preferredLanguage()).catch(() => {}));
  const candidates = new Set([preferred, ...LANGUAGES]);
  do {
    for (const candidate of candidates) {
      await switchLanguage(candidate).catch(() => {});
      if (hasLanguage()) break;
    }
  } while (!hasLanguage());
}

/** Left in the address, `?lang=` would undo a later choice at the next reload. */
function forgetLanguageInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  address.searchParams.delete("in");
  history.replaceState(history.state, "", address);
}
