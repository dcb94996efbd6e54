// Toasts for what a host changes: the settings, the room's name, and who is host.

import { onChange } from "../platform/changes.ts";
import { nameOf } from "../state/names.ts";
import type { RoomDetails, RoomState } from "../state/room.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";
import { SETTINGS } from "./settings.ts";

/** Returns the function that stops it. */
export function announceHostChanges(room: RoomState): () => void {
  return onChange(room.details, (now, before) => announceDetails(room, now, before));
}

function announceDetails(room: RoomState, now: RoomDetails, before: RoomDetails): void {
  const changed = SETTINGS.filter((setting) => now.settings[setting] !== before.settings[setting]);
  if (changed.length > 0) {
    const said = changed.map((key) => {
      const setting = t(`host.setting.${key}`);
      return t(now.settings[key] ? "host.settingOn" : "host.settingOff", { setting });
    });
    toast(said.join(" "));
  }
  if (now.name && now.name !== before.name) toast(t("invite.roomIsCalled", { name: now.name }));
  if (now.host !== before.host) {
    toast(
      room.isHost.value
        ? t(now.absent_host ? "host.standingIn" : "host.youAreHost")
        : t("host.isHostNow", { name: nameOf(room, now.host) }),
    );
  }
}
