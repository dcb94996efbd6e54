// What this browser remembers. Later releases must read these keys: add fields, never reshape one.
// A chat app's browser may refuse storage altogether, so nothing here ever throws.

const PREFIX = "palat-do:v1:";

/** What storage refused, which then lasts as long as the page. */
const unsaved = new Map<string, unknown>();

/** The second is one tab's own, and lasts through a reload. */
type Area = "localStorage" | "sessionStorage";

export function readSaved<T>(key: string, area: Area = "localStorage"): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function writeSaved(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** False if storage refused the last write of this key. */
export const outlastsReload = (key: string): boolean => !unsaved.has(key);

/**
 * Calls back when another tab has saved something, and when Back brings this page back as it was.
 */
export function followSaved(listener: () => void): void {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
