// Builds src/web into public/, beside the files that are kept there as they are.

import { resolve } from "node:path";
import { defineConfig } from "vite";
import { cannotStart } from "./scripts/vite/cannot-start.ts";
import { chunkFileNames } from "./scripts/vite/catalogues.ts";
import { headStart } from "./scripts/vite/head-start.ts";
import { checkOnDemandParts } from "./scripts/vite/on-demand.ts";
import { previews } from "./scripts/vite/previews.ts";
import { rulesPages } from "./scripts/vite/rules-pages.ts";
import { serviceWorker } from "./scripts/vite/service-worker.ts";
import { version } from "./scripts/vite/version.ts";

export default defineConfig({
  root: "src/web/app",
  publicDir: false,
  plugins: [
    headStart(),
    cannotStart(),
    checkOnDemandParts(),
    rulesPages(),
    previews(),
    version(),
    serviceWorker(),
  ],
  build: {
    target: ["chrome90", "safari15", "ios15"],
    outDir: resolve("public"),
    emptyOutDir: false,
    // One stylesheet. Vite would never ask again for a later one that had failed to load.
    cssCodeSplit: false,
    // A part that loads on demand is one file, so there is nothing to fetch beside it.
    modulePreload: false,
    rolldownOptions: {
      input: { main: resolve("src/web/app/index.html") },
      output: { chunkFileNames },
    },
  },
});
