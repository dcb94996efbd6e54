// Reading codes and private links out of what people paste, with whatever has stuck to them.

import { CODE_LENGTH } from "./limits.ts";
import type { PersonId } from "./types.ts";

const MOST_GUESSES = 3;

/** Spelt as the server spells it in a link, so that it need not be looked up. */
export const isProperCode = (text: string): boolean =>
  text.length === CODE_LENGTH && /^[0-9A-HJKMNP-TV-Z]+$/.test(text);

/** What may be a room's code in this text, likeliest first. The server has the last word. */
export function codesIn(text: string): string[] {
  const [before = "", afterLink] = text.normalize("NFKC").split(/\/r\//i);
  const words = (afterLink ?? before).match(/[a-z\d०-९]+/gi) ?? [];
  // In a link the code comes first. Elsewhere it is any run of whole words of the right length.
  const guesses = afterLink
    ? [words.join("").slice(0, CODE_LENGTH)]
    : words.map((_, first) => runOfWords(words.slice(first, first + CODE_LENGTH)));
  // "Room code" has the right length too, but a real code is written in capitals and digits.
  const smallLetters = (guess: string): number => guess.split(/[a-z]/).length;
  return guesses
    .filter((guess) => guess.length === CODE_LENGTH && !/u/i.test(guess))
    .sort((one, other) => smallLetters(one) - smallLetters(other))
    .slice(0, MOST_GUESSES);
}

const runOfWords = (words: string[]): string =>
  words.reduce((run, word) => (run.length < CODE_LENGTH ? run + word : run), "");

export interface PrivateLink {
  pass: string;
  /** Anyone can write this, so it serves only to spare a person a question about their own link. */
  owner: PersonId;
}

/** A fragment is never sent to a server, so the pass reaches no log. */
export const privateFragment = ({ pass, owner }: PrivateLink): string => `#pass=${pass}-${owner}`;

export function privateLinkIn(text: string): PrivateLink | null {
  const [, pass, owner] = /(?:#|%23)pass=(\w+)-?(\d*)/i.exec(text) ?? [];
  return pass ? { pass, owner: Number(owner) } : null;
}

/** The key in a private deployment's owner's link, which is in the fragment for the same reason. */
export const ownerKeyIn = (text: string): string | undefined =>
  /(?:#|%23)owner=([\w-]+)/i.exec(text)?.[1];
