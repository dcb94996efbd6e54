// The Worker's HTTP routes.

export type LookupError = "bad_code" | "no_such_room" | "rate_limited" | "unavailable" | "offline";
export type RoomLookup = { code: string } | { error: LookupError };

const TIMEOUT_MS = 10_000;

/** Resolves to null if the request fails or nothing answers within `ms`. */
export function fetchOrNull(
  path: string,
  method = "GET",
  ms = TIMEOUT_MS,
): Promise<Response | null> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), ms);
  return fetch(path, { method, cache: "no-store", signal: abort.signal }).catch(() => null);
}

async function requestRoom(path: string, method: string): Promise<RoomLookup> {
  const response = await fetchOrNull(path, method);
  if (!response) return { error: "offline" };
  // Past the free plan's daily cap, Cloudflare answers with a page of its own.
  const body = await response.json().catch(() => ({}));
  if (response.ok && body.code) return body;
  const known = ["bad_code", "no_such_room", "rate_limited"].includes(body.error);
  return { error: known ? body.error : "unavailable" };
}

export const makeRoom = (): Promise<RoomLookup> => requestRoom("/api/rooms", "POST");

/** Takes a code as typed, or a whole pasted invitation, and gives the code as links spell it. */
export async function findRoom(typed: string): Promise<RoomLookup> {
  const code = /\/r\/([\w-]+)/i.exec(typed)?.[1] ?? typed.replace(/[^\p{L}\p{N}]/gu, "");
  if (!code || code.length > 64) return { error: "bad_code" };
  return requestRoom(`/api/rooms/${encodeURIComponent(code)}`, "GET");
}
