// What the status line says about pauses, advice and guesses. Empty leaves it to the table.

import { BIG_FLIP } from "../board/moves.ts";
import { COLOURS } from "../board/squares.ts";
import { fewNames } from "../state/around.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { Colour } from "../wire/types.ts";
import { words } from "../words/around.ts";
import type { Guesses, Verdict } from "./guesses.ts";

export function remarkOn(room: RoomState, guesses: Guesses): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (!table.turn) return "";
  const mover = nameOf(room, table[table.turn]);
  const guess = guesses.mine.value;
  if (guess) return table.legal.length === 1 ? words.onlyMove : words.yourGuess(guess);
  if (table.paused) return room.isMyTurn.value ? words.moveEndsPause : words.pausedFor(mover);
  if (mine) return toPlayer(room, guesses, mine);
  if (table.undo_asked) return words.asksUndo(nameOf(room, table[table.undo_asked]));
  if (table.pause_asked) return words.asksPause(mover);
  if (hasOtherNews(room)) return "";
  const verdict = guesses.verdict.value;
  const judged = verdict && verdictInWords(room, verdict);
  if (judged || table.flipped.length >= BIG_FLIP) return judged || "";
  const advises = table.seats[table.turn].help?.advice && !room.details.value.settings.quiet;
  if (advises) return words.tapToAdvise(mover);
  const knowsHow = guesses.hasGuessed.value || room.you.value.guessed_right;
  return knowsHow ? "" : words.tapToGuess(mover);
}

function toPlayer(room: RoomState, guesses: Guesses, mine: Colour): string {
  const { help, timeouts } = room.table.value.seats[mine];
  const [[favourite, most] = [], [, next] = []] = guesses.votes.value;
  if (help?.time && timeouts === TIMEOUTS_TO_LOSE - 1) return words.nextTimeoutEndsHelp;
  if (favourite) return most === next ? words.votesAreSplit : words.watchersFavour(favourite);
  // A beginner's coaching matters more than the rest.
  if (hasOtherNews(room) || room.isBeginner.value) return "";
  if (help?.advice && room.isMyTurn.value && room.details.value.settings.quiet) {
    return words.noAdviceWhileQuiet;
  }
  const verdict = guesses.verdict.value;
  return verdict ? verdictInWords(room, verdict) : "";
}

function hasOtherNews(room: RoomState): boolean {
  const { auto, passed, seats } = room.table.value;
  return Boolean(auto || passed) || COLOURS.some((colour) => seats[colour].held_ms != null);
}

function verdictInWords(room: RoomState, { right, mine }: Verdict): string {
  if (mine && right.includes(room.me.value)) return `🎯 ${words.youWereRight(mine.right)}`;
  if (right.length > 0) return `🎯 ${words.guessedIt(fewNames(room, right))}`;
  if (!mine) return "";
  return mine.square === room.table.value.moves.slice(-2) ? words.onlyMove : words.nobodyGuessed;
}
