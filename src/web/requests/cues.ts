// The sounds and toasts that mark a request and its end.

import { onChange } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import { takenBack } from "../state/moves.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { toast } from "../ui/Toast.tsx";
import type { TableView } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** Returns the function that stops it. */
export function giveRequestCues(room: RoomState): () => void {
  return onChange(room.table, (now, before) => tableChanged(room, now, before));
}

function tableChanged(room: RoomState, now: TableView, before: TableView): void {
  if (now.game !== before.game || !now.turn || !before.turn) return;
  const news = newsBetween(room, now, before);
  if (news) toast(news);
  const mine = room.myColour.value;
  const hasResumed = before.paused && !now.paused && now.moves === before.moves;
  const isAsked =
    (now.undo_asked && !before.undo_asked && now.undo_asked !== mine) ||
    (now.pause_asked && !before.pause_asked && now.turn !== mine);
  // Whoever went to the door must hear that the clock runs again.
  if (mine && hasResumed) playCue("called");
  else if (takenBack(now, before)) playCue(now.turn === mine ? "yourTurn" : "place");
  else if (mine && isAsked) playCue("knock");
}

export function newsBetween(room: RoomState, now: TableView, before: TableView): string {
  const mine = room.myColour.value;
  const square = takenBack(now, before);
  if (square && now.turn) {
    return now.turn === mine
      ? t("requests.youTookBack")
      : t("requests.tookBack", { name: nameOf(room, now[now.turn]), square });
  }
  if (mine && before.undo_asked === mine && !now.undo_asked) return t("requests.moveStands");
  if (before.paused && !now.paused) return t("requests.pauseIsOver");
  const pauseLapsed = before.pause_asked && !now.pause_asked && !now.paused;
  return pauseLapsed && now.turn === mine && now.moves === before.moves
    ? t("requests.noPause")
    : "";
}
