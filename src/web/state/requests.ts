// Pauses and take-backs in words, for a phone's status line and for the big screen.

import { t } from "../words/index.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

/** Empty unless the game is paused, or the reader is watching one player ask the other. */
export function requestInWords(room: RoomState): string {
  const table = room.table.value;
  if (!table.turn) return "";
  const name = nameOf(room, table[table.turn]);
  if (table.paused) {
    return room.isMyTurn.value ? t("requests.moveEndsPause") : t("requests.pausedFor", { name });
  }
  if (room.myColour.value) return "";
  if (table.undo_asked)
    return t("requests.asksUndo", { name: nameOf(room, table[table.undo_asked]) });
  return table.pause_asked ? t("requests.asksPause", { name }) : "";
}
