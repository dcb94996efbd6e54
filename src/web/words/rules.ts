// The rules, which load when someone opens them.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/rules.ts"),
  en: () => import("./en/rules.ts"),
  hi: () => import("./hi/rules.ts"),
});
