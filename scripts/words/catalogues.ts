// Reads the PO catalogues, and finds what is wrong with them.

import { readFileSync } from "node:fs";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import { LIMITS } from "../../src/web/words/limits.ts";

export interface Sentence {
  id: string;
  /** An ICU message. */
  text: string;
}

/** Only parts that load on demand use these groups of ids, so the first load leaves them out. */
export const LATER_GROUPS = [
  "display",
  "lesson",
  "myGames",
  "otherPhone",
  "paste",
  "practice",
  "puzzles",
  "review",
  "rules",
  "voice",
];

/** The service worker and the Worker use these groups, so the page leaves them out. */
export const PLAIN_GROUPS = ["alert", "preview"] as const;

export const isForThePage = ({ id }: Sentence): boolean =>
  !PLAIN_GROUPS.some((group) => id.startsWith(`${group}.`));

export const loadsLater = ({ id }: Sentence): boolean =>
  LATER_GROUPS.some((group) => id.startsWith(`${group}.`));

export function readCatalogue(language: string): Sentence[] {
  const { items } = PO.parse(readFileSync(`src/web/words/${language}.po`, "utf8"));
  return items
    .filter(({ obsolete }) => !obsolete)
    .map(({ msgid, msgstr }) => ({ id: msgid, text: msgstr[0] ?? "" }));
}

/** Each placeholder of a message, and whether it chooses a plural form. Throws on bad syntax. */
export function placeholdersOf(text: string): Map<string, { isCount: boolean }> {
  const found = new Map<string, { isCount: boolean }>();
  const visit = (message: CompiledMessage): void => {
    for (const token of message) {
      if (typeof token === "string") continue;
      const [name, kind, forms] = token;
      found.set(name, { isCount: kind === "plural" || Boolean(found.get(name)?.isCount) });
      if (kind !== "plural" && kind !== "select") continue;
      if (!Object.hasOwn(Object(forms), "other")) throw new Error(`{${name}} has no "other" form`);
      Object.values(Object(forms)).filter(Array.isArray).forEach(visit);
    }
  };
  visit(compileMessageOrThrow(text));
  return found;
}

/** One line for each way in which a catalogue is unsound, or differs from the English one. */
export function faultsIn(catalogue: Sentence[], english: Sentence[]): string[] {
  const inEnglish = new Map(english.map(({ id, text }) => [id, text]));
  const ids = new Set(catalogue.map(({ id }) => id));
  const missing = english.filter(({ id }) => !ids.has(id)).map(({ id }) => `${id} is missing`);
  const unsound = catalogue.flatMap((sentence, at) => {
    const fault =
      faultInOrder(sentence, catalogue[at - 1]) ??
      faultInText(sentence.text, inEnglish.get(sentence.id));
    return fault ? `${sentence.id} ${fault}` : [];
  });
  return [...missing, ...unsound];
}

/** With one order, people who add sentences at the same time seldom touch the same lines. */
function faultInOrder({ id }: Sentence, previous: Sentence | undefined): string | undefined {
  if (id === previous?.id) return "is there twice";
  if (previous && id.localeCompare(previous.id, "en") < 0) return `belongs before ${previous.id}`;
}

function faultInText(text: string, english: string | undefined): string | undefined {
  if (english === undefined) return "is not in en.po";
  if (!text.trim()) return "is empty";
  try {
    const [own, wanted] = [placeholdersOf(text), placeholdersOf(english)];
    const lacking = [...wanted.keys()].find((name) => !own.has(name));
    if (lacking) return `lacks {${lacking}}, which the English has`;
    // The code need not give a limit, so a translation may name one that the English leaves out.
    const unknown = [...own.keys()].find((name) => !wanted.has(name) && !(name in LIMITS));
    if (unknown) return `has {${unknown}}, which the English has not`;
  } catch (error) {
    return `cannot be read: ${(error as Error).message}`;
  }
}
