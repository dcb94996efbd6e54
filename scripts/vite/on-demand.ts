import type { Plugin } from "vite";
import { LATER_GROUPS } from "../words/catalogues.ts";

const LATER_SENTENCE = new RegExp(`["\`]((${LATER_GROUPS.join("|")})\\.[\\w.]*)`);

/** Fails the build if the first load and the parts that load on demand are not cleanly apart. */
export function checkOnDemandParts(): Plugin {
  return {
    name: "check-on-demand-parts",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const firstLoad = chunks.flatMap((one) =>
        one.isEntry ? [one.fileName, ...one.imports] : [],
      );
      for (const { fileName, imports, code } of chunks) {
        // `platform/on-demand.ts` can ask again only for a part itself, not for what that imports.
        const shared = imports.find((file) => !firstLoad.includes(file));
        if (shared) this.error(`${fileName} imports ${shared}, which is not in the first load.`);
        const id = firstLoad.includes(fileName) && LATER_SENTENCE.exec(code)?.[1];
        if (id) this.error(`The first load uses the sentence ${id}, whose group loads later.`);
      }
    },
  };
}
