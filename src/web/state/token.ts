// The secret by which rooms know a person in this browser. It is kept twice: in storage, and in
// cookies that the server sets, which outlast storage that is blocked or that Safari has emptied.

import { nameOfProfile, noteNewestProfile, profiles, wasEverShared } from "../platform/profiles.ts";
import {
  currentProfile,
  FIRST_PROFILE,
  type Profile,
  readSavedBy,
  writeSaved,
  writeSavedBy,
} from "../platform/saved.ts";
import { type CookiePerson, readTokenCookie, writeTokenCookie } from "../wire/api.ts";

/** Five names of this many characters fit in one cookie, in any script. */
const NAME_CHARACTERS_IN_COOKIE = 32;

const savedToken = (profile: Profile = currentProfile): string | null =>
  readSavedBy<string>(profile, "token");

/** Null if this person has never had one, and undefined if the server could not be asked. */
export async function earlierToken(): Promise<string | null | undefined> {
  // Storage is emptied whole, so one that knows of a second person has lost nothing.
  if (savedToken() || wasEverShared()) return savedToken();
  const answer = await readTokenCookie();
  if ("error" in answer) return undefined;
  if (!answer.people) return answer.token;
  for (const { profile, token, name } of answer.people) {
    noteNewestProfile(profile);
    writeSavedBy(profile, "token", token);
    writeSavedBy(profile, "name", name);
  }
  return savedToken();
}

/**
 * Saves the token in both places, making one if there is none. It takes what `earlierToken` found,
 * since a token made while the cookie is unread would overwrite the only copy of who someone is.
 */
export function keepToken(earlier: string | null): string {
  // Another tab may have made one meanwhile.
  const token = savedToken() ?? earlier ?? newToken();
  writeSaved("token", token);
  copyTokensToCookies();
  return token;
}

/** For whenever the phone's people, or their names, have changed. */
export function copyTokensToCookies(): void {
  const people = profiles().flatMap((profile): CookiePerson[] => {
    const token = savedToken(profile);
    const name = [...nameOfProfile(profile)].slice(0, NAME_CHARACTERS_IN_COOKIE).join("");
    return token ? [{ profile, token, name }] : [];
  });
  // Once the first person has been taken off the phone, their token must be overwritten.
  const first = savedToken(FIRST_PROFILE) ?? newToken();
  writeTokenCookie(first, wasEverShared() ? people : undefined);
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => (byte % 16).toString(16)).join("");
}
