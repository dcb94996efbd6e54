// The rooms that this person has been in, what they last went by, and who else uses the phone.

import { signal } from "@preact/signals";
import { forgetProfile, nameOfProfile, profiles, wasEverShared } from "../platform/profiles.ts";
import {
  followSaved,
  type Profile,
  readSaved,
  readSavedBy,
  writeSaved,
} from "../platform/saved.ts";
import { stopTelling } from "../wire/api.ts";
import { ROOMS_ON_HOME } from "../wire/limits.ts";
import { copyTokensToCookies } from "./token.ts";

export interface Visit {
  code: string;
  /** What this person is called there. */
  name: string;
  /** The room's own name, if its host gave it one. */
  title?: string;
  /** A few of the other people, by whom Home tells the rooms apart. */
  others: string[];
  /** When this browser was last there, on `Date.now()`. */
  at: number;
  /** The room's time to meet, as this browser last heard it. */
  planAt?: number;
  /** They chose to leave, so the link asks before taking them in again. */
  left?: boolean;
  /** Home does not list it. The link still asks the room, since a removal can be undone. */
  removed?: boolean;
}

/** Read with each value, so that whatever shows one draws again when another tab changes it. */
const changes = signal(0);
followSaved(() => changes.value++);

function current<T>(key: string): T | null {
  changes.value;
  return readSaved<T>(key);
}

export const visits = (): Visit[] => current<Visit[]>("rooms") ?? [];
export const listedVisits = (): Visit[] => visits().filter(({ removed }) => !removed);
export const visitTo = (code: string): Visit | undefined => visits().find((v) => v.code === code);
export const lastName = (): string => current<string>("name") ?? "";
export const lastFace = (): number | undefined => current<number>("face") ?? undefined;

export function noteName(name: string): void {
  writeSaved("name", name);
  if (wasEverShared()) copyTokensToCookies();
}

export function noteVisit(visit: Visit, face?: number | null): void {
  // What one room calls them from the start is no new name for the phone's person. A rename is.
  const before = visitTo(visit.code);
  if (!lastName() || (before && before.name !== visit.name)) noteName(visit.name);
  if (face != null) writeSaved("face", face);
  writeSaved("rooms", [visit, ...visitsApartFrom(visit.code)].slice(0, ROOMS_ON_HOME));
}

export const forgetVisit = (code: string): void => writeSaved("rooms", visitsApartFrom(code));

const visitsApartFrom = (code: string): Visit[] => visits().filter((v) => v.code !== code);

export interface PhonePerson {
  profile: Profile;
  name: string;
  face: number | null;
}

/** Everyone who uses this phone, each by their name in this room if they have been there. */
export function phonePeople(code?: string): PhonePerson[] {
  changes.value;
  return profiles().map((profile) => {
    const visit = readSavedBy<Visit[]>(profile, "rooms")?.find((one) => one.code === code);
    const face = readSavedBy<number>(profile, "face");
    return { profile, name: visit?.name ?? nameOfProfile(profile), face };
  });
}

export function takeOffPhone(profile: Profile): void {
  const token = readSavedBy<string>(profile, "token");
  const codes = readSavedBy<Visit[]>(profile, "rooms")?.map(({ code }) => code);
  if (token && codes) stopTelling(token, codes);
  forgetProfile(profile);
  copyTokensToCookies();
  changes.value++;
}
