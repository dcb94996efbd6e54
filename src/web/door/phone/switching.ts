// Handing this page to another of the phone's people, or to someone new.

import { addProfile, chooseProfile, reloadAs } from "../../platform/profiles.ts";
import { currentProfile, type Profile, writeSavedBy } from "../../platform/saved.ts";
import type { RoomClient } from "../../state/client.ts";
import { confirmFirst } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/Toast.tsx";
import { type PrivateLink, privateFragment } from "../../wire/links.ts";
import { language, t } from "../../words/index.ts";

/** `client` is null outside a room. A private link goes on to whoever is chosen. */
export function switchTo(
  who: Profile | "someone new",
  client: RoomClient | null,
  link: PrivateLink | null = client?.privateLink.value ?? null,
): void {
  if (who === currentProfile) {
    chooseProfile(who);
    client?.enter({});
    return;
  }
  const reload = (): void => {
    const profile = who === "someone new" ? addPerson() : who;
    if (profile) reloadAs(profile, link ? privateFragment(link) : "");
    else toast(t("phone.cannotRemember"));
  };
  if (client?.admission.value.at === "inside" && client.room.isPlaying.value) {
    const [title, text, yes] = [t("phone.inGameTitle"), t("phone.inGame"), t("phone.inGameYes")];
    confirmFirst({ title, text, yes, danger: true, onYes: reload });
  } else reload();
}

function addPerson(): Profile | null {
  const profile = addProfile();
  // They could read the button that they tapped.
  if (profile) writeSavedBy(profile, "language", language.value);
  return profile;
}
