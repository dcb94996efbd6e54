// The words of guesses, Madad, pauses and take-backs.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/around.ts"),
  en: () => import("./en/around.ts"),
  hi: () => import("./hi/around.ts"),
});
