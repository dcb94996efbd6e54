// Loaded before each of the page's unit tests: compiles the page's source as it is imported, and
// gives it the few things that it expects of a browser.

import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { transformSync } from "esbuild";

registerHooks({
  load(url, context, next) {
    if (!url.includes("/src/web/")) return next(url, context);
    const text = url.endsWith(".css") ? "" : readFileSync(new URL(url), "utf8");
    const loader = url.endsWith(".tsx") ? "tsx" : "ts";
    const options = { loader, jsx: "automatic", jsxImportSource: "preact", target: "es2021" };
    const { code } = transformSync(text, { ...options, sourcemap: "inline", sourcefile: url });
    return { format: "module", source: code, shortCircuit: true };
  },
});

// Each test makes a client of its own, and each client listens to the one document.
setMaxListeners(0);

const saved = new Map();
Object.defineProperty(globalThis, "localStorage", {
  configurable: true,
  value: {
    getItem: (key) => saved.get(key) ?? null,
    setItem: (key, value) => saved.set(key, value),
    clear: () => saved.clear(),
  },
});
Object.assign(globalThis, {
  document: Object.assign(new EventTarget(), { hidden: false }),
  location: new URL("http://127.0.0.1/"),
  history: { replaceState: (_state, _title, address) => (location.href = address) },
  addEventListener() {},
  scrollTo() {},
  matchMedia: () => ({ matches: false }),
});
