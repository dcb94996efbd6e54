// The status line's remark on guesses and advice. It shows only if the story has no pressing line.

import { BIG_FLIP } from "../board/moves.ts";
import { firstFewNames } from "../state/guesses.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Guesses, Verdict } from "./guesses.ts";

/** Empty when the story's own line should show. */
export function remarkOn(room: RoomState, guesses: Guesses): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (!table.turn) return "";
  const mover = nameOf(room, table[table.turn]);
  const guess = guesses.mine.value;
  if (guess)
    return table.legal.length === 1
      ? t("guesses.onlyMove")
      : t("guesses.yourGuess", { square: guess });
  if (mine) return toPlayer(room, guesses, mine);
  const verdict = guesses.verdict.value;
  const judged = verdict && verdictInWords(room, verdict);
  if (judged || table.flipped.length >= BIG_FLIP) return judged || "";
  const advises = table.seats[table.turn].help?.advice && !room.details.value.settings.quiet;
  if (advises) return t("guesses.tapToAdvise", { name: mover });
  const knowsHow = guesses.hasGuessed.value || room.you.value.guessed_right;
  return knowsHow ? "" : t("guesses.tapToGuess", { name: mover });
}

function toPlayer(room: RoomState, guesses: Guesses, mine: Colour): string {
  const { help } = room.table.value.seats[mine];
  const [[favourite, most] = [], [, next] = []] = guesses.votes.value;
  if (favourite)
    return most === next
      ? t("handicap.votesAreSplit")
      : t("handicap.watchersFavour", { square: favourite });
  // A beginner's coaching matters more than the rest.
  if (room.isBeginner.value) return "";
  if (help?.advice && room.isMyTurn.value && room.details.value.settings.quiet) {
    return t("handicap.noAdviceWhileQuiet");
  }
  const verdict = guesses.verdict.value;
  return verdict ? verdictInWords(room, verdict) : "";
}

function verdictInWords(room: RoomState, { right, mine }: Verdict): string {
  if (mine && right.includes(room.me.value))
    return `🎯 ${t("guesses.youWereRight", { right: mine.right })}`;
  if (right.length > 0)
    return `🎯 ${t("guesses.guessedIt", { names: firstFewNames(room, right) })}`;
  if (!mine) return "";
  return mine.square === room.table.value.moves.slice(-2)
    ? t("guesses.onlyMove")
    : t("guesses.nobodyGuessed");
}
