// The secret by which rooms know this browser. It is kept twice: in storage, and in a cookie that
// the server sets, which outlasts storage that is blocked or that Safari has emptied.

import { readSaved, writeSaved } from "../platform/saved.ts";
import { readTokenCookie, writeTokenCookie } from "../wire/api.ts";

const savedToken = (): string | null => readSaved<string>("token");

/** Null if this browser has never had one, and undefined if the server could not be asked. */
export async function earlierToken(): Promise<string | null | undefined> {
  if (savedToken()) return savedToken();
  const answer = await readTokenCookie();
  return "error" in answer ? undefined : answer.token;
}

/**
 * Saves the token in both places, making one if there is none. It makes none while the cookie
 * cannot be read, since that would overwrite the only copy of who this person is.
 */
export async function keepToken(earlier: string | null | undefined): Promise<string | undefined> {
  const found = earlier === undefined ? await earlierToken() : earlier;
  if (found === undefined) return undefined;
  // Another tab may have made one meanwhile.
  const token = savedToken() ?? found ?? newToken();
  writeSaved("token", token);
  writeTokenCookie(token);
  return token;
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
}
