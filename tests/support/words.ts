import { readCatalogue } from "../../scripts/words/catalogues.ts";

/** The text of a sentence that has no placeholders. */
export const sentence = (id, language = "en") =>
  readCatalogue(language).find((one) => one.id === id).text;
