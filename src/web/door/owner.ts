// The owner's link, without which a private deployment makes no room. Its key is the phone's.

import { signal } from "@preact/signals";
import { readSavedBy, writeSavedBy } from "../platform/saved.ts";
import { checkOwnerKey } from "../wire/api.ts";
import { ownerKeyIn } from "../wire/links.ts";

/** What the server said of an owner's link that this page was given. */
export const ownerLink = signal<"works" | "wrong" | null>(null);

/** A key that the server has not yet judged, which a quick tap on Make a room must use. */
let offered: string | null = null;

export const ownerKey = (): string | null => offered ?? readSavedBy<string>("phone", "owner-key");

/** An old or broken link must not replace one that works, so the server is asked first. */
export async function takeOwnerKey(key: string): Promise<void> {
  offered = key;
  const answer = await checkOwnerKey(key);
  offered = null;
  if (!("error" in answer)) {
    writeSavedBy("phone", "owner-key", key);
    ownerLink.value = "works";
  } else if (answer.error === "owner_only") ownerLink.value = "wrong";
  else if (!ownerKey()) writeSavedBy("phone", "owner-key", key);
}

/** Takes the key out of the address at once, so that nobody shares it with the site's own link. */
export function watchForOwnerLink(): () => void {
  const look = (): void => {
    const key = ownerKeyIn(location.hash);
    if (!key) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    takeOwnerKey(key);
  };
  look();
  addEventListener("hashchange", look);
  return () => removeEventListener("hashchange", look);
}
