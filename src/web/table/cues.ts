// The sounds, buzzes and toasts that mark a change at the table.

import { playMoveSound } from "../board/moves.ts";
import { onChange } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import { type RoomState, seatOf, type TimedTable } from "../state/room.ts";
import { closeSheet, sheetOffersReady } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";

/** Returns the function that stops it. */
export function giveTableCues(room: RoomState): () => void {
  return onChange(room.table, (table, before) => tableChanged(room, table, before));
}

function tableChanged(room: RoomState, table: TimedTable, before: TimedTable): void {
  const me = room.me.value;
  const mine = seatOf(me, table);
  const wasMine = seatOf(me, before);
  const moved = table.moves !== before.moves && table.moves !== "";
  const ended = table.result !== null && table.result.game !== before.result?.game;
  const started = table.phase === "playing" && before.phase !== "playing";
  const called = mine && table.phase === "ready" && (!wasMine || before.phase === "waiting");

  if (ended && table.result?.winner) playCue("win");
  else if (moved) playMoveSound(table);
  if (called) playCue("called");
  if (mine && table.turn === mine && (moved || started)) playCue("yourTurn");
  // A sheet would hide the board from someone needed at it, or ask to resign a finished game.
  if ((called && !sheetOffersReady.value) || (mine && started) || (wasMine && ended)) {
    closeSheet();
    scrollTo(0, 0);
  }

  const offered = wasMine && before.offer === wasMine;
  if (offered && !table.offer && !ended) toast(t.offerEnded);
  const timeWasUp =
    before.ms_left !== null && table.arrivedAt - before.arrivedAt > before.ms_left - 1000;
  if (wasMine && !mine && before.phase === "ready" && timeWasUp) {
    toast(room.details.value.queue.includes(me) ? t.missedReady : t.missedReadyTwice);
  }
}
