// The words of many boards, a sitting's finish, its podium and tournaments.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/evening.ts"),
  en: () => import("./en/evening.ts"),
  hi: () => import("./hi/evening.ts"),
});
