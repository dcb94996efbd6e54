// The page's sentences, in the reader's language. `scripts/words/compile.ts` makes what this file
// imports from the catalogues beside it.

import { setupI18n, type Values } from "@lingui/core";
import { computed, signal } from "@preact/signals";
import {
  CATALOGUES,
  type SentenceWithoutValues,
  type ValuesBySentence,
} from "../../../build/words/index.ts";
import type { OnDemand } from "../platform/on-demand.ts";
import { dateLocaleOf, type Language } from "./languages.ts";
import { LIMITS } from "./limits.ts";

type Sentence = keyof ValuesBySentence;

/** For an id that may be one of several, every value that any of them needs. */
type ValuesOf<Id extends Sentence> = ValuesBySentence[Id] extends (values: infer Needed) => void
  ? Needed
  : never;

const chosen = signal<Language | null>(null);
let latestWanted: Language | undefined;
let needsLaterWords = false;

const catalogue = computed(() => {
  const locale = language.value;
  const { first, later } = CATALOGUES[locale];
  return setupI18n({
    locale,
    messages: { [locale]: { ...first.loaded.value?.messages, ...later.loaded.value?.messages } },
    variables: LIMITS,
    missing: () => "",
  });
});

export const hasLanguage = (): boolean => chosen.value !== null;
export const language = computed(() => chosen.value ?? "en");
export const dateLocale = (): string => dateLocaleOf(language.value);

/**
 * The sentence with this id. A component that calls it draws again when the language changes. It
 * is empty for a refusal or a cheer that only a newer server knows.
 */
export function t(id: SentenceWithoutValues): string;
export function t<Id extends Sentence>(id: Id, values: ValuesOf<Id>): string;
export function t(id: Sentence, values?: unknown): string {
  return catalogue.value.t(id, values as Values);
}

/** Must have finished once before `t` is called. If it rejects, the language stays as it was. */
export async function switchLanguage(wanted: Language): Promise<void> {
  latestWanted = wanted;
  await CATALOGUES[wanted].first.load();
  if (needsLaterWords) await CATALOGUES[wanted].later.load();
  // A slow download must not undo a later choice.
  if (wanted === latestWanted) chosen.value = wanted;
}

/** Loads the sentences that the first load leaves out, such as study's and voice's. */
export async function loadLaterWords(): Promise<void> {
  needsLaterWords = true;
  await CATALOGUES[language.peek()].later.load();
}

/** Loads a part that uses those sentences. */
export async function loadWithWords<Module>(part: OnDemand<Module>): Promise<Module> {
  const [module] = await Promise.all([part.load(), loadLaterWords()]);
  return module;
}
