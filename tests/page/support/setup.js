// Loaded before each of the page's unit tests: compiles the page's source as it is imported, and
// gives it the few things that it expects of a browser.

import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { transformSync } from "rolldown/utils";

// Rolldown compiles inside this process. esbuild would start another, and Node's own stripping of
// types a WebAssembly compiler, for every test file.
registerHooks({
  load(url, context, next) {
    if (url.endsWith(".css")) return { format: "module", source: "", shortCircuit: true };
    if (!/\.tsx?$/.test(url)) return next(url, context);
    const path = fileURLToPath(url);
    const options = { jsx: { importSource: "preact" }, sourcemap: true, tsconfig: false };
    const { code, map, errors } = transformSync(path, readFileSync(path, "utf8"), options);
    if (errors.length > 0) throw errors[0];
    const inlineMap = Buffer.from(JSON.stringify(map)).toString("base64");
    const source = `${code}//# sourceMappingURL=data:application/json;base64,${inlineMap}`;
    return { format: "module", source, shortCircuit: true };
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
  document: Object.assign(new EventTarget(), { hidden: false, querySelectorAll: () => [] }),
  location: new URL("http://127.0.0.1/"),
  history: { replaceState: (_state, _title, address) => (location.href = address) },
  addEventListener() {},
  scrollTo() {},
  matchMedia: () => ({ matches: false }),
});
