// The words that every screen may use, and the choice of language.

import { followSaved, writeSaved } from "../platform/saved.ts";
import { catalogue, language, switchCatalogues } from "./catalogue.ts";
import { LANGUAGES, type Language, preferredLanguage } from "./languages.ts";

export const { words: t, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/index.ts"),
  en: () => import("./en/index.ts"),
  hi: () => import("./hi/index.ts"),
});

export async function chooseLanguage(chosen: Language): Promise<void> {
  await switchCatalogues(chosen);
  writeSaved("language", chosen);
}

/** Loads the preferred language. Without a network, it settles for any that the browser kept. */
export async function loadFirstLanguage(): Promise<void> {
  const preferred = preferredLanguage();
  writeSaved("language", preferred);
  forgetLanguageInAddress();
  followSaved(() => switchCatalogues(preferredLanguage()).catch(() => {}));
  for (const candidate of [preferred, ...LANGUAGES]) {
    language.value = candidate;
    if (
      await loadWords().then(
        () => true,
        () => false,
      )
    )
      return;
  }
  throw new Error("no language could be loaded");
}

/** Left in the address, `?lang=` would undo a later choice at the next reload. */
function forgetLanguageInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  address.searchParams.delete("in");
  history.replaceState(history.state, "", address);
}
