import { readSaved } from "../platform/saved.ts";

/** Each language's name in itself, in the order in which they are offered. */
export const LANGUAGE_NAMES = {
  "hi-Latn": "Hinglish",
  en: "English",
  hi: "हिन्दी",
  bn: "বাংলা",
  mr: "मराठी",
  te: "తెలుగు",
  ta: "தமிழ்",
};

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The locale in which a language writes a date, with the same digits as the rest of the page. */
export const dateLocaleOf = (language: Language): string =>
  `${language.endsWith("-Latn") ? "en" : language}-IN-u-nu-latn`;

/** Longest first, so that "hi" does not take "hi-Latn". */
const CODES = [...LANGUAGES].sort((one, other) => other.length - one.length);

/** The language that a tag begins with, so that neither a region nor a stuck word matters. */
const languageOf = (tag: string | null): Language | undefined =>
  CODES.find((code) => new RegExp(`^\\s*${code}\\b`, "i").test(tag ?? ""));

export function preferredLanguage(): Language {
  const query = new URLSearchParams(location.search);
  return (
    languageOf(query.get("lang")) ??
    languageOf(readSaved("language")) ??
    // The first release spoke Hinglish unless told otherwise, and did not save that.
    (readSaved("name") ? "hi-Latn" : undefined) ??
    firstLanguage(languageOf(query.get("in")))
  );
}

function firstLanguage(invitations: Language | undefined): Language {
  const phones = navigator.languages.flatMap((tag) => languageOf(tag) ?? []);
  const [first = "en"] = phones;
  if (first !== "en" || !invitations) return first;
  // Many keep their phones in English who read another language best, so the invitation knows
  // better, unless the phone lists other languages and not that one.
  const mayRead = phones.includes(invitations) || phones.every((one) => one === "en");
  return mayRead ? invitations : "en";
}

/** Unlike `?lang=`, its `?in=` yields to the reader's own choice and to their phone's. */
export const invitationLink = (code: string, language: Language): string =>
  `${location.origin}/r/${code}${language === "en" ? "" : `?in=${language}`}`;

export const rulesPath = (language: Language): string => `/rules/${language.toLowerCase()}`;
