import { buildSync } from "esbuild";
import type { Plugin } from "vite";
import { LANGUAGES, type Language, rulesPath } from "../../src/web/words/languages.ts";
import { readCatalogue } from "../words/catalogues.ts";

const NEEDED = /^cannotStart\.|^common\.(reload|howToPlay)$/;

/** Puts `app/cannot-start.ts` into the HTML, with its few sentences in every language. */
export function cannotStart(): Plugin {
  let file: string;
  return {
    name: "cannot-start",
    renderStart() {
      // Vite's own compiler goes back only to ES2015, which many televisions cannot read.
      const { outputFiles } = buildSync({
        entryPoints: ["src/web/app/cannot-start.ts"],
        target: "es5",
        format: "iife",
        minify: true,
        write: false,
        define: { WORDS: byLanguage(wordsOf), RULES_PATHS: byLanguage(rulesPath) },
      });
      const source = outputFiles.map(({ text }) => text).join("");
      file = this.getFileName(this.emitFile({ type: "asset", name: "cannot-start.js", source }));
    },
    transformIndexHtml: (html) =>
      html.replace("<!-- cannot start -->", `<script src="/${file}"></script>`),
  };
}

function wordsOf(language: Language): Record<string, string> {
  const sentences = readCatalogue(language).filter(({ id }) => NEEDED.test(id));
  return Object.fromEntries(sentences.map(({ id, text }) => [id, text]));
}

const byLanguage = (pick: (language: Language) => unknown): string =>
  JSON.stringify(Object.fromEntries(LANGUAGES.map((code) => [code, pick(code)])));
