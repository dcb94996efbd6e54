// The words of the big screen.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/display.ts"),
  en: () => import("./en/display.ts"),
  hi: () => import("./hi/display.ts"),
});
