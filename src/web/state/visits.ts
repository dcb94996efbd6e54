// The rooms that this browser has been in, and what its person last went by.

import { signal } from "@preact/signals";
import { followSaved, readSaved, writeSaved } from "../platform/saved.ts";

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
  /** They chose to leave, so the link asks before taking them in again. */
  left?: boolean;
  /** Home does not list it. The link still asks the room, since a removal can be undone. */
  removed?: boolean;
}

const MOST_VISITS = 30;

/** Read with each value, so that whatever shows one draws again when another tab changes it. */
const changesElsewhere = signal(0);
followSaved(() => changesElsewhere.value++);

function current<T>(key: string): T | null {
  changesElsewhere.value;
  return readSaved<T>(key);
}

export const visits = (): Visit[] => current<Visit[]>("rooms") ?? [];
export const visitTo = (code: string): Visit | undefined => visits().find((v) => v.code === code);
export const lastName = (): string => current<string>("name") ?? "";
export const lastFace = (): number | undefined => current<number>("face") ?? undefined;

export function noteVisit(visit: Visit, face?: number | null): void {
  // An open room in which they go by an older name must not keep bringing that name back.
  if (visit.name !== visitTo(visit.code)?.name) writeSaved("name", visit.name);
  if (face != null) writeSaved("face", face);
  writeSaved("rooms", [visit, ...visitsApartFrom(visit.code)].slice(0, MOST_VISITS));
}

export const forgetVisit = (code: string): void => writeSaved("rooms", visitsApartFrom(code));

const visitsApartFrom = (code: string): Visit[] => visits().filter((v) => v.code !== code);
