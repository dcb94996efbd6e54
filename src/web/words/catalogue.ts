// A catalogue is a set of words that load together. Only the language in use is downloaded.

import { signal } from "@preact/signals";
import type { Language } from "./languages.ts";

type Loader<Words> = () => Promise<{ default: Words }>;

/** Hinglish defines the keys, so a language that lacks one does not compile. */
type Loaders<Words> = { "hi-Latn": Loader<Words> } & Record<Language, Loader<NoInfer<Words>>>;

interface Catalogue<Words> {
  /** In the reader's language. A component that reads one draws again when that changes. */
  words: Words;
  /** Must have finished before `words` is read. */
  loadWords: () => Promise<void>;
}

/** Change it with `switchCatalogues`. */
export const language = signal<Language>("hi-Latn");

/** One for each catalogue that has been asked for. */
const downloaders = new Set<(wanted: Language) => Promise<void>>();

export function catalogue<Words extends object>(loaders: Loaders<Words>): Catalogue<Words> {
  const downloaded = new Map<Language, Words>();
  const download = async (wanted: Language): Promise<void> => {
    downloaded.set(wanted, (await loaders[wanted]()).default);
  };
  return {
    words: new Proxy({} as Words, {
      get: (_, key) => downloaded.get(language.value)?.[key as keyof Words],
    }),
    loadWords() {
      downloaders.add(download);
      return download(language.peek());
    },
  };
}

/** Changes every catalogue at the same moment. If a download fails, it rejects and changes none. */
export async function switchCatalogues(chosen: Language): Promise<void> {
  // One at a time, so that a catalogue that is first asked for meanwhile is included.
  for (const download of downloaders) await download(chosen);
  language.value = chosen;
}
