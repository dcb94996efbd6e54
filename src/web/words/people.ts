// The words about who is who: browsers, private links, claims, and what a host does to people.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/people.ts"),
  en: () => import("./en/people.ts"),
  hi: () => import("./hi/people.ts"),
});
