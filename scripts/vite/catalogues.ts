// A language's words are built into a folder of their own, so a file's address tells its language.

import type { Rolldown } from "vite";
import { LANGUAGES, type Language } from "../../src/web/words/languages.ts";

export const folderOf = (language: Language): string => `assets/${language}/`;

export function chunkFileNames({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const name = /\/src\/web\/words\/([^/.]+)/.exec(facadeModuleId ?? "")?.[1];
  const language = LANGUAGES.find((code) => code === name);
  return `${language ? folderOf(language) : "assets/"}[name]-[hash].js`;
}

/** The addresses of the words that the first screen needs. */
export function firstWords(bundle: Rolldown.OutputBundle, language: Language): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const catalogue = chunks.find(({ facadeModuleId }) =>
    facadeModuleId?.endsWith(`/src/web/words/${language}/index.ts`),
  );
  if (!catalogue) throw new Error(`The bundle has no catalogue for ${language}.`);
  return [catalogue.fileName, ...catalogue.imports].map((file) => `/${file}`);
}
