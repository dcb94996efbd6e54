// The words of the lessons, which load with them.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/lesson.ts"),
  en: () => import("./en/lesson.ts"),
  hi: () => import("./hi/lesson.ts"),
});
