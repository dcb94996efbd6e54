import type { Plugin } from "vite";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { firstWords } from "./catalogues.ts";
import { emitClassicScript } from "./classic-script.ts";

/** Puts `app/head-start.ts` into the HTML, and tells it where each language's words are. */
export function headStart(): Plugin {
  let script: string;
  return {
    name: "head-start",
    async renderStart() {
      script = await emitClassicScript(this, "src/web/app/head-start.ts");
    },
    transformIndexHtml(html, { bundle = {} }) {
      const words = Object.fromEntries(LANGUAGES.map((code) => [code, firstWords(bundle, code)]));
      // Not async, which a busy phone puts off until the page's own code has come.
      const tag = `<script src="${script}" data-words='${JSON.stringify(words)}'></script>`;
      return html.replace("<!-- head start -->", tag);
    },
  };
}
