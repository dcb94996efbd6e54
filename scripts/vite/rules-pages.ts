import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { type Plugin, runnerImport } from "vite";
import { emitClassicScript } from "./classic-script.ts";

type Pages = typeof import("../../src/web/study/rules/pages.tsx");

/** Writes the rules in each language as a plain page, with the app's stylesheet and their own. */
export function rulesPages(): Plugin {
  return {
    name: "rules-pages",
    // After Vite has added the stylesheet.
    enforce: "post",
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
