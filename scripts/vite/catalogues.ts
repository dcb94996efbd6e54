// A language's words are built into a folder of their own, so a file's address tells its language.

import type { Rolldown } from "vite";
import { LANGUAGES, type Language } from "../../src/web/words/languages.ts";

export const folderOf = (language: Language): string => `assets/${language}/`;

export function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const language = LANGUAGES.find((code) => facadeModuleId?.includes(`/build/words/${code}/`));
  return `${language ? folderOf(language) : "assets/"}[name]-[hash].js`;
}

/** The addresses of the words that the first load needs. */
export function firstWords(bundle: Rolldown.OutputBundle, language: Language): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const catalogue = chunks.find(({ facadeModuleId }) =>
    facadeModuleId?.endsWith(`/build/words/${language}/first.ts`),
  );
  if (!catalogue) throw new Error(`The bundle has no catalogue for ${language}.`);
  return [catalogue.fileName, ...catalogue.imports].map((file) => `/${file}`);
}
