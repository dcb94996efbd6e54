import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { LANGUAGES, rulesPath } from "../../src/web/words/languages.ts";
import { folderOf } from "./catalogues.ts";

/** Builds `public/sw.js`, and gives it the list of files from which it chooses what to keep. */
export function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: resolve("src/web/platform/offline"),
    filename: "sw.ts",
    // `platform/offline.ts` registers it, and the app's manifest is a plain file.
    injectRegister: false,
    manifest: false,
    integration: {
      configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: "warn" }),
    },
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["index.html", "rules/*.html", "assets/**"],
      manifestTransforms: [(files) => ({ manifest: describe(files) })],
    },
  });
}

/** Adds what `BuiltFile` in the service worker has beyond Workbox's own fields. */
function describe<File extends { url: string }>(files: File[]): File[] {
  // The plugin also runs after a failed build, and an error here would hide the real one.
  if (!existsSync("public/index.html")) return [];
  const html = readFileSync("public/index.html", "utf8");
  return files.map((file) => {
    const url = `/${file.url.replace(/(index)?\.html$/, "")}`;
    const language = LANGUAGES.find(
      (code) => file.url.startsWith(folderOf(code)) || url === rulesPath(code),
    );
    const isInFirstLoad = url === "/" || (url.startsWith("/assets/") && html.includes(url));
    return { ...file, url, language, isInFirstLoad };
  });
}
