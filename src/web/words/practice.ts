// The words of practice and My games, which load with them.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/practice.ts"),
  en: () => import("./en/practice.ts"),
  hi: () => import("./hi/practice.ts"),
});
