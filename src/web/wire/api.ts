// The Worker's HTTP routes.

import { codesIn } from "./links.ts";
import type { DoorView, Turns } from "./types.ts";

export type LookupError =
  | "bad_code"
  | "no_such_room"
  | "owner_only"
  | "rate_limited"
  | "unavailable"
  | "offline"
  | "no_answer";
export type Answer<Body> = Body | { error: LookupError };
export type RoomLookup = Answer<{ code: string }>;

const TIMEOUT_MS = 10_000;

/** Resolves to null if the request fails or nothing answers within `ms`. */
export function fetchOrNull(
  path: string,
  options: RequestInit = {},
  ms = TIMEOUT_MS,
): Promise<Response | null> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ms);
  return fetch(path, { ...options, cache: "no-store", signal: abort.signal }).catch(() => null);
}

async function ask<Body>(path: string, options?: RequestInit): Promise<Answer<Body>> {
  const response = await fetchOrNull(`/api/${path}`, options);
  // A server that hangs looks just like a weak signal, so only the phone can say "offline".
  if (!response) return { error: navigator.onLine ? "no_answer" : "offline" };
  // Past the free plan's daily cap, Cloudflare answers with a page of its own.
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const known = ["bad_code", "no_such_room", "owner_only", "rate_limited"].includes(body?.error);
  return { error: known ? body.error : "unavailable" };
}

const asOwner = (key?: string | null): HeadersInit =>
  key ? { Authorization: `Bearer ${key}` } : {};

/** Only a private deployment needs the key. */
export const makeRoom = (ownerKey?: string | null): Promise<RoomLookup> =>
  ask("rooms", { method: "POST", headers: asOwner(ownerKey) });

export const checkOwnerKey = (key: string): Promise<Answer<{ private: boolean }>> =>
  ask("owner", { headers: asOwner(key) });

export const readDoor = (code: string): Promise<Answer<DoorView>> => ask(`rooms/${code}/door`);

const inRooms = (token: string, codes: string[]): HeadersInit => ({
  "Browser-Token": token,
  Rooms: codes.join(","),
});

/** By each room's code. */
export const readTurns = (token: string, codes: string[]): Promise<Answer<Record<string, Turns>>> =>
  ask("turns", { headers: inRooms(token, codes) });

export const stopTelling = (token: string, codes: string[]): Promise<unknown> =>
  ask("push", { method: "DELETE", headers: inRooms(token, codes), keepalive: true });

/** The key is null if the server cannot push. */
export const readPushKey = (): Promise<Answer<{ key: string | null }>> => ask("push");

/** Takes a code as typed, or a whole pasted message, and gives the code as links spell it. */
export async function findRoom(typed: string): Promise<RoomLookup> {
  let answer: RoomLookup = { error: "bad_code" };
  for (const code of codesIn(typed)) {
    answer = await ask<{ code: string }>(`rooms/${code}`);
    if ("code" in answer || answer.error !== "no_such_room") break;
  }
  return answer;
}

/** One of the people who share a phone. */
export interface CookiePerson {
  profile: number;
  token: string;
  name: string;
}

export const readTokenCookie = (): Promise<
  Answer<{ token: string | null; people?: CookiePerson[] }>
> => ask("token");

export function writeTokenCookie(token: string, people?: CookiePerson[]): Promise<unknown> {
  const headers = { "Browser-Token": token };
  return ask("token", { method: "POST", headers, body: JSON.stringify(people), keepalive: true });
}
