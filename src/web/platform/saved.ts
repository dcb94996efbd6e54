// What this browser remembers. Later releases must read these keys: add fields, never reshape one.
// A chat app's browser may refuse storage altogether, so neither function ever throws.

const PREFIX = "palat-do:v1:";

export function readSaved<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function writeSaved(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage was refused. The page carries on with what it holds in memory.
  }
}
