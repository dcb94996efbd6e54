// The people who share this phone, and which of them a tab belongs to.

import {
  currentProfile,
  FIRST_PROFILE,
  forgetSavedBy,
  outlastsReload,
  type Profile,
  readSavedBy,
  writeSavedBy,
} from "./saved.ts";

export const MOST_PROFILES = 5;

export const nameOfProfile = (profile: Profile): string =>
  readSavedBy<string>(profile, "name") ?? "";

/** Every number that has been given out. Those who were taken off the phone have no name. */
const everyProfile = (): Profile[] =>
  Array.from(
    { length: readSavedBy<Profile>("phone", "newest-person") ?? FIRST_PROFILE },
    (_, index) => FIRST_PROFILE + index,
  );

/** Earliest first. Someone counts from when they have given a room their name. */
export const profiles = (): Profile[] => everyProfile().filter(nameOfProfile);

export const otherProfiles = (): Profile[] => profiles().filter((one) => one !== currentProfile);

export const wasEverShared = (): boolean => readSavedBy("phone", "newest-person") !== null;

export function noteNewestProfile(profile: Profile): void {
  writeSavedBy("phone", "newest-person", Math.max(profile, ...everyProfile()));
}

/** Null if storage is refused, since the new person would not outlast the reload. */
export function addProfile(): Profile | null {
  const profile = Math.max(...everyProfile()) + 1;
  noteNewestProfile(profile);
  return outlastsReload("newest-person", "phone") ? profile : null;
}

export function forgetProfile(profile: Profile): void {
  forgetSavedBy(profile);
  if (readSavedBy("phone", "last-person") === profile) {
    writeSavedBy("phone", "last-person", profiles()[0] ?? profile);
  }
}

/** From now on a reload of this address is this person's, and asks nobody who they are. */
export function noteWhoIsPlaying(profile: Profile = currentProfile): void {
  writeSavedBy("phone", "tab-person", profile, "sessionStorage");
  writeSavedBy("phone", "tab-address", location.pathname, "sessionStorage");
}

export function forgetWhoIsPlaying(): void {
  writeSavedBy("phone", "tab-address", null, "sessionStorage");
}

/** A link that is opened afresh may be in anyone's hands, even in the same tab. */
export function knowsWhoIsPlaying(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const address = readSavedBy("phone", "tab-address", "sessionStorage");
  return address === location.pathname && load?.type !== "navigate";
}

/** Makes this person the one whom new tabs begin as, and this tab theirs. */
export function chooseProfile(profile: Profile): void {
  writeSavedBy("phone", "last-person", profile);
  noteWhoIsPlaying(profile);
}

/** Loads this address afresh as another person. */
export function reloadAs(profile: Profile, fragment = ""): void {
  chooseProfile(profile);
  // Whoever comes back to this tab later must not find their microphone open.
  forgetSavedBy(currentProfile, "sessionStorage");
  // A slow reload must leave nothing of the last person's to tap.
  document.body.style.visibility = "hidden";
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
  location.reload();
}
