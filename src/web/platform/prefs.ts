import { signal } from "@preact/signals";
import { followSaved, readSaved, writeSaved } from "./saved.ts";

export type Theme = "auto" | "light" | "dark";

/** Each person's own choices, in every room. */
export interface Prefs {
  theme: Theme;
  sound: boolean;
  tapTwice: boolean;
  reactions: boolean;
  /** They are no beginner, and need no coaching. */
  hasPlayed?: boolean;
  /** The first games that they played to the end, until `hasPlayed`. */
  playedOut?: string[];
  /** They have taken up the offer of the lesson. */
  sawLesson?: boolean;
}

const DEFAULTS: Prefs = { theme: "auto", sound: true, tapTwice: false, reactions: true };

export const prefs = signal<Prefs>({ ...DEFAULTS, ...readSaved<Prefs>("prefs") });

followSaved(() => {
  prefs.value = { ...prefs.value, ...readSaved<Prefs>("prefs") };
});

export function setPrefs(change: Partial<Prefs>): void {
  prefs.value = { ...prefs.value, ...change };
  writeSaved("prefs", prefs.value);
}
