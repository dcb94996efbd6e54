// The sounds and buzzes that mark a change at the table.

import { playMoveSound } from "../board/moves.ts";
import { gotiAt } from "../board/squares.ts";
import { onChange, stopAll } from "../platform/changes.ts";
import { playCue } from "../platform/sound.ts";
import { type RoomState, seatOf, type TimedTable } from "../state/room.ts";
import { closeSheet, isSheetPinned } from "../ui/Sheet.tsx";

/** Returns the function that stops it. */
export function giveTableCues(room: RoomState): () => void {
  const { finale } = room;
  return stopAll(
    onChange(room.table, (table, before) => tableChanged(room, table, before)),
    onChange(finale.counted, () => room.ended.value && playCue("count")),
    onChange(finale.step, (step) => {
      if (step === "winner" && room.ended.value?.result.winner) playCue("win");
    }),
  );
}

function tableChanged(room: RoomState, table: TimedTable, before: TimedTable): void {
  const mine = seatOf(room.me.value, table);
  const wasMine = seatOf(room.me.value, before);
  const sameGame = table.game === before.game;
  const wasPlaying = wasMine && before.phase === "playing";
  const sameBoard = sameGame || table.result?.game === before.game;
  const moved = sameBoard && table.moves.length > before.moves.length;
  const started = mine && table.phase === "playing" && !(wasPlaying && sameGame);
  const ended = wasPlaying && !sameGame;
  const wasReady = wasMine && before.phase === "ready" && before.seats[wasMine].ready;
  const wasCalled = wasMine && before.phase === "ready" && !wasReady;
  const called = room.isCalled.value && !wasCalled;

  // One's own move was heard at the tap.
  const wasTapped = gotiAt(table.board, table.moves.slice(-2)) === wasMine && !table.auto;
  if (moved && !wasTapped) playMoveSound(table);
  if (called) playCue("called");
  if (mine && table.offer && table.offer !== mine && !before.offer) playCue("knock");
  if (room.isMyTurn.value && (moved || started)) playCue("yourTurn", table.flipped.length);
  // A sheet would hide the board from someone needed at it, or ask to resign a finished game.
  if ((called || started || ended) && !isSheetPinned.value) {
    closeSheet();
    scrollTo(0, 0);
  }
}
