// The status line's remark on guesses and advice, and when other news comes before it.

import { BIG_FLIP } from "../board/moves.ts";
import { COLOURS } from "../board/squares.ts";
import { firstFewNames } from "../state/guesses.ts";
import { nameOf } from "../state/names.ts";
import { requestInWords } from "../state/requests.ts";
import type { RoomState } from "../state/room.ts";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Guesses, Verdict } from "./guesses.ts";

/** Empty when the table's own explanation should show. */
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
  const request = requestInWords(room);
  if (request) return request;
  if (mine) return toPlayer(room, guesses, mine);
  if (hasOtherNews(room)) return "";
  const verdict = guesses.verdict.value;
  const judged = verdict && verdictInWords(room, verdict);
  if (judged || table.flipped.length >= BIG_FLIP) return judged || "";
  const advises = table.seats[table.turn].help?.advice && !room.details.value.settings.quiet;
  if (advises) return t("guesses.tapToAdvise", { name: mover });
  const knowsHow = guesses.hasGuessed.value || room.you.value.guessed_right;
  return knowsHow ? "" : t("guesses.tapToGuess", { name: mover });
}

function toPlayer(room: RoomState, guesses: Guesses, mine: Colour): string {
  const { help, timeouts } = room.table.value.seats[mine];
  const [[favourite, most] = [], [, next] = []] = guesses.votes.value;
  if (help?.time && timeouts === TIMEOUTS_TO_LOSE - 1) return t("handicap.nextTimeoutEndsHelp");
  if (favourite)
    return most === next
      ? t("handicap.votesAreSplit")
      : t("handicap.watchersFavour", { square: favourite });
  // A beginner's coaching matters more than the rest.
  if (hasOtherNews(room) || room.isBeginner.value) return "";
  if (help?.advice && room.isMyTurn.value && room.details.value.settings.quiet) {
    return t("handicap.noAdviceWhileQuiet");
  }
  const verdict = guesses.verdict.value;
  return verdict ? verdictInWords(room, verdict) : "";
}

function hasOtherNews(room: RoomState): boolean {
  const { auto, passed, seats } = room.table.value;
  return Boolean(auto || passed) || COLOURS.some((colour) => seats[colour].held_ms != null);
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
