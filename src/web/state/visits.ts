// Who this browser is, and the rooms that it has been in.

import { readSaved, writeSaved } from "../platform/saved.ts";

export interface Visit {
  code: string;
  /** What this person is called there. */
  name: string;
  /** A few of the other people, by whom Home tells the rooms apart. */
  others: string[];
  /** When this browser was last there, on `Date.now()`. */
  at: number;
  /** They chose to leave, so the link asks before taking them in again. */
  left?: boolean;
}

const MOST_VISITS = 30;

export const visits = (): Visit[] => readSaved<Visit[]>("rooms") ?? [];
export const visitTo = (code: string): Visit | undefined => visits().find((v) => v.code === code);
export const lastName = (): string => readSaved<string>("name") ?? "";

export function noteVisit(visit: Visit): void {
  const others = visits().filter(({ code }) => code !== visit.code);
  writeSaved("rooms", [visit, ...others].slice(0, MOST_VISITS));
  writeSaved("name", visit.name);
}

export function forgetVisit(gone: string): void {
  writeSaved(
    "rooms",
    visits().filter(({ code }) => code !== gone),
  );
}

/** The secret by which rooms know this browser. It is made on first use. */
export function browserToken(): string {
  const digits = (): string[] =>
    Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16));
  const token = readSaved<string>("token") ?? digits().join("");
  writeSaved("token", token);
  return token;
}
