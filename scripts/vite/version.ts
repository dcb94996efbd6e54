import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * Writes the page's version into its HTML and into `version.txt`, which `platform/updates.ts`
 * compares. The HTML names its files by their content, so its hash changes when any of them does.
 */
export function version(): Plugin {
  return {
    name: "version",
    enforce: "post",
    generateBundle(_options, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("The bundle has no index.html.");
      const hash = createHash("sha256").update(page.source).digest("hex").slice(0, 12);
      const tag = `<meta name="version" content="${hash}" />`;
      page.source = String(page.source).replace("<!-- version -->", tag);
      this.emitFile({ type: "asset", fileName: "version.txt", source: hash });
    },
  };
}
