// Checks the catalogues in src/web/words and compiles them into build/words: two modules a language,
// and an index with the types by which tsc checks every use of a sentence.
// The service worker's few sentences go in build/alerts.ts.

import { mkdirSync, writeFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { LIMITS } from "../../src/web/words/limits.ts";
import {
  faultsIn,
  isForThePage,
  loadsLater,
  placeholdersOf,
  readCatalogue,
  type Sentence,
} from "./catalogues.ts";
import { plainWords } from "./plain.ts";

const OUT = "build/words";

/** As a string of JSON, which a browser reads faster than the same data as code. */
function moduleOf(catalogue: Sentence[]): string {
  const messages = catalogue.map(({ id, text }) => [id, compileMessageOrThrow(text)]);
  const json = JSON.stringify(Object.fromEntries(messages));
  return `export const messages = JSON.parse(${JSON.stringify(json)});\n`;
}

/** The fields of the values that the code must give a sentence. */
function fieldsOf({ text }: Sentence): string[] {
  return [...placeholdersOf(text)]
    .filter(([name]) => !(name in LIMITS))
    .map(([name, { isCount }]) => `${name}: ${isCount ? "number" : "string | number"}`);
}

function indexOf(english: Sentence[]): string {
  const loaders = LANGUAGES.map(
    (code) => `  "${code}": {
    first: onDemand(() => import("./${code}/first.ts")),
    later: onDemand(() => import("./${code}/later.ts")),
  },`,
  );
  const plain = english.filter((one) => fieldsOf(one).length === 0).map(({ id }) => `  | "${id}"`);
  const values = english.map(
    (one) => `  "${one.id}": (values: { ${fieldsOf(one).join("; ")} }) => void;`,
  );
  return `import { onDemand } from "../../src/web/platform/on-demand.ts";

export const CATALOGUES = {
${loaders.join("\n")}
};

export type SentenceWithoutValues =
${plain.join("\n")};

export interface ValuesBySentence {
${values.join("\n")}
}
`;
}

const english = readCatalogue("en");
const catalogues = LANGUAGES.map((code) => [code, readCatalogue(code)] as const);
const faults = catalogues.flatMap(([code, catalogue]) =>
  faultsIn(catalogue, english).map((fault) => `src/web/words/${code}.po: ${fault}`),
);
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}

for (const [code, whole] of catalogues) {
  const catalogue = whole.filter(isForThePage);
  mkdirSync(`${OUT}/${code}`, { recursive: true });
  writeFileSync(`${OUT}/${code}/first.ts`, moduleOf(catalogue.filter((one) => !loadsLater(one))));
  writeFileSync(`${OUT}/${code}/later.ts`, moduleOf(catalogue.filter(loadsLater)));
}
writeFileSync(`${OUT}/index.ts`, indexOf(english.filter(isForThePage)));
const alerts = Object.fromEntries(LANGUAGES.map((code) => [code, plainWords("alert", code)]));
writeFileSync(
  "build/alerts.ts",
  `export const ALERT_WORDS: Record<string, Record<string, string>> = ${JSON.stringify(alerts)};\n`,
);
