// Voice's words, which load with voice.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/voice.ts"),
  en: () => import("./en/voice.ts"),
  hi: () => import("./hi/voice.ts"),
});
