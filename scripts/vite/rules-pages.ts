import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { type Plugin, runnerImport } from "vite";
import { LANGUAGES, type Language, rulesPath } from "../../src/web/words/languages.ts";
import { readCatalogue } from "../words/catalogues.ts";
import { emitClassicScript } from "./classic-script.ts";

type Pages = typeof import("../../src/web/study/rules/pages.tsx");

function linkToRules(language: Language): string {
  const label = readCatalogue(language).find(({ id }) => id === "common.howToPlay")?.text;
  return renderToString(h("a", { lang: language, href: rulesPath(language) }, label));
}

/**
 * Writes the rules in each language as a plain page, with the app's stylesheet and their own, and
 * links to them for a browser with no JavaScript.
 */
export function rulesPages(): Plugin {
  return {
    name: "rules-pages",
    // After Vite has added the stylesheet.
    enforce: "post",
    transformIndexHtml: (html) =>
      html.replace("<!-- rules links -->", LANGUAGES.map(linkToRules).join(" · ")),
    async generateBundle(_options, bundle) {
      const appStyles = Object.keys(bundle).find((file) => file.endsWith(".css"));
      const css = await readFile("src/web/study/rules/rules.css");
      const ownStyles = this.getFileName(
        this.emitFile({ type: "asset", name: "rules.css", source: css }),
      );
      const stylesheets = [`/${appStyles}`, `/${ownStyles}`];
      const script = await emitClassicScript(this, "src/web/study/rules/theme.ts");
      const { module } = await runnerImport<Pages>(resolve("src/web/study/rules/pages.tsx"));
      for (const [path, source] of await module.rulesPages({ stylesheets, script }))
        this.emitFile({ type: "asset", fileName: `${path.slice(1)}.html`, source });
    },
  };
}
