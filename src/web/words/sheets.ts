// The words of the room's sheets: the menu, the invitation, a person and the host's panel.

import { catalogue } from "./catalogue.ts";

export const { words, loadWords } = catalogue({
  "hi-Latn": () => import("./hi-Latn/sheets.ts"),
  en: () => import("./en/sheets.ts"),
  hi: () => import("./hi/sheets.ts"),
});
