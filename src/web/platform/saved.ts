// What this browser remembers. Later releases must read these keys: add fields, never reshape one.
// A chat app's browser may refuse storage altogether, so nothing here ever throws.
// A phone can hold several people, and a value is the current person's unless it is the phone's.

const PREFIX = "palat-do:v1:";

/** The number of one of a phone's people. It is never given to a second one. */
export type Profile = number;

/** Their keys have no prefix of their own, as in the releases that held one person. */
export const FIRST_PROFILE: Profile = 1;

type Owner = Profile | "phone";

/** The second is one tab's own, and lasts through a reload. */
type Area = "localStorage" | "sessionStorage";

/** What storage refused, which then lasts as long as the page. */
const unsaved = new Map<string, unknown>();

function prefixOf(owner: Owner): string {
  if (owner === "phone") return `${PREFIX}phone:`;
  return owner === FIRST_PROFILE ? PREFIX : `${PREFIX}person-${owner}:`;
}

export function readSavedBy<T>(owner: Owner, key: string, area: Area = "localStorage"): T | null {
  const fullKey = prefixOf(owner) + key;
  if (unsaved.has(fullKey)) return unsaved.get(fullKey) as T;
  try {
    return JSON.parse(globalThis[area].getItem(fullKey) ?? "null");
  } catch {
    return null;
  }
}

export function writeSavedBy(
  owner: Owner,
  key: string,
  value: unknown,
  area: Area = "localStorage",
): void {
  const fullKey = prefixOf(owner) + key;
  try {
    globalThis[area].setItem(fullKey, JSON.stringify(value));
    unsaved.delete(fullKey);
  } catch {
    unsaved.set(fullKey, value);
  }
}

/** Who is using this page. A change of person loads the page afresh, so it is a constant. */
export const currentProfile: Profile =
  readSavedBy<Profile>("phone", "tab-person", "sessionStorage") ??
  readSavedBy<Profile>("phone", "last-person") ??
  FIRST_PROFILE;

export const readSaved = <T>(key: string, area?: Area): T | null =>
  readSavedBy<T>(currentProfile, key, area);

export const writeSaved = (key: string, value: unknown, area?: Area): void =>
  writeSavedBy(currentProfile, key, value, area);

/** False if storage refused the last write of this key. */
export const outlastsReload = (key: string, owner: Owner = currentProfile): boolean =>
  !unsaved.has(prefixOf(owner) + key);

export function forgetSavedBy(profile: Profile, area: Area = "localStorage"): void {
  const prefix = prefixOf(profile);
  // The first person's prefix begins everyone else's too.
  const isTheirs = (key: string): boolean =>
    key.startsWith(prefix) && !/^(phone|person-\d+):/.test(key.slice(prefix.length));
  for (const key of [...unsaved.keys()].filter(isTheirs)) unsaved.delete(key);
  try {
    for (const key of Object.keys(globalThis[area]).filter(isTheirs)) {
      globalThis[area].removeItem(key);
    }
  } catch {
    // Storage that is refused holds nothing.
  }
}

/**
 * Calls back when another tab has saved something, and when Back brings this page back as it was.
 */
export function followSaved(listener: () => void): void {
  addEventListener("storage", listener);
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
