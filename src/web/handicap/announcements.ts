import { COLOURS } from "../board/squares.ts";
import { onChange } from "../platform/changes.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";

/** Says when a player loses their extra time in a game. Returns the function that stops it. */
export function announceEndOfExtraTime(room: RoomState): () => void {
  return onChange(room.table, (now, before) => {
    if (now.game !== before.game || !now.turn || !before.turn) return;
    const lost = COLOURS.find((one) => before.seats[one].help?.time && !now.seats[one].help?.time);
    if (lost) toast(t("handicap.extraTimeEnded", { name: nameOf(room, now[lost]) }));
  });
}
