import { readSaved } from "../platform/saved.ts";

/** Each language's name in itself. The first is the default. */
export const LANGUAGE_NAMES = { "hi-Latn": "Hinglish", en: "English", hi: "हिन्दी" };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The language that `?lang=` asks for, else the last choice in this browser, else null. */
export function preferredLanguage(): Language | null {
  const asked = new URLSearchParams(location.search).get("lang")?.trim().toLowerCase();
  return (
    LANGUAGES.find((code) => code.toLowerCase() === asked) ??
    LANGUAGES.find((code) => code === readSaved("language")) ??
    null
  );
}

export const rulesPath = (language: Language): string => `/rules/${language.toLowerCase()}`;
