// A review's words, which load with it.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/review.ts"),
  en: () => import("./en/review.ts"),
  hi: () => import("./hi/review.ts"),
});
