import { onChange } from "../platform/changes.ts";
import { type RoomState, seatOf } from "../state/room.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";

/** Explains a tap on Ready that the room has cleared. Returns the function that stops it. */
export function announceClearedReady(room: RoomState): () => void {
  return onChange(room.table, (table, before) => {
    const [mine, wasMine] = [table, before].map((one) => seatOf(room.me.value, one));
    const wasReady = wasMine && before.seats[wasMine].ready && table.game === before.game;
    if (!mine || !wasReady || table.phase === "playing" || table.seats[mine].ready) return;
    if (table.phase === "waiting") {
      return toast(t("status.opponentLeft"), () => room.phase.value === "waiting");
    }
    const isSamePair = table.kaala === before.kaala && table.safed === before.safed;
    toast(t(isSamePair ? "status.readyAgain" : "status.newOpponent"), () => room.isCalled.value);
  });
}
