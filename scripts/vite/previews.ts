import type { Plugin } from "vite";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { plainWords } from "../words/plain.ts";

/** Writes `previews.json`, from which the Worker words a link's preview and a calendar file. */
export function previews(): Plugin {
  return {
    name: "previews",
    generateBundle() {
      const words = LANGUAGES.map((code) => [code.toLowerCase(), plainWords("preview", code)]);
      const source = JSON.stringify(Object.fromEntries(words));
      this.emitFile({ type: "asset", fileName: "previews.json", source });
    },
  };
}
