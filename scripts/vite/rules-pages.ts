import { resolve } from "node:path";
import { type Plugin, runnerImport } from "vite";
import { emitClassicScript } from "./classic-script.ts";

type Pages = typeof import("../../src/web/study/rules/pages.tsx");

/** Writes the rules in each language as a plain page, with the app's own stylesheet. */
export function rulesPages(): Plugin {
  return {
    name: "rules-pages",
    // After Vite has added the stylesheet.
    enforce: "post",
    async generateBundle(_options, bundle) {
      const stylesheet = `/${Object.keys(bundle).find((file) => file.endsWith(".css"))}`;
      const script = await emitClassicScript(this, "src/web/study/rules/theme.ts");
      const { module } = await runnerImport<Pages>(resolve("src/web/study/rules/pages.tsx"));
      for (const [path, source] of module.rulesPages({ stylesheet, script }))
        this.emitFile({ type: "asset", fileName: `${path.slice(1)}.html`, source });
    },
  };
}
