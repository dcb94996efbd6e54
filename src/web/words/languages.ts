import { readSaved } from "../platform/saved.ts";

/** Each language's name in itself. */
export const LANGUAGE_NAMES = { "hi-Latn": "Hinglish", en: "English", hi: "हिन्दी" };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The locale in which each language writes a date. */
export const DATE_LOCALES: Record<Language, string> = {
  "hi-Latn": "en-IN",
  en: "en-IN",
  hi: "hi-IN",
};

/** The language that a tag begins with, so that neither a region nor a stuck word matters. */
const languageOf = (tag: string | null): Language | undefined =>
  LANGUAGES.find((code) => new RegExp(`^\\s*${code}\\b`, "i").test(tag ?? ""));

export function preferredLanguage(): Language {
  const query = new URLSearchParams(location.search);
  const phones = languageOf(navigator.language);
  return (
    languageOf(query.get("lang")) ??
    languageOf(readSaved("language")) ??
    // The first release spoke Hinglish unless told otherwise, and did not save that.
    (readSaved("name") ? "hi-Latn" : undefined) ??
    // Many who read Hindi best keep their phones in English, so the invitation knows better.
    (phones === "en" ? undefined : phones) ??
    languageOf(query.get("in")) ??
    "en"
  );
}

/** Unlike `?lang=`, its `?in=` yields to the reader's own choice and to a Hindi phone. */
export const invitationLink = (code: string, language: Language): string =>
  `${location.origin}/r/${code}${language === "en" ? "" : `?in=${language}`}`;

export const rulesPath = (language: Language): string => `/rules/${language.toLowerCase()}`;
