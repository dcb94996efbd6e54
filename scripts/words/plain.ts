// Sentences for the service worker and the Worker, which have no ICU and only fill in `{name}`.

import { dateLocaleOf, type Language } from "../../src/web/words/languages.ts";
import { type PLAIN_GROUPS, readCatalogue } from "./catalogues.ts";

/** One group's sentences by the rest of their ids, with the language's `locale` for dates. */
export function plainWords(
  group: (typeof PLAIN_GROUPS)[number],
  language: Language,
): Record<string, string> {
  const sentences = readCatalogue(language).filter(({ id }) => id.startsWith(`${group}.`));
  const entries = sentences.map(({ id, text }) => [id.slice(group.length + 1), text]);
  return { locale: dateLocaleOf(language), ...Object.fromEntries(entries) };
}
