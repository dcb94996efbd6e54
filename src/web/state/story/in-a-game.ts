import { BIG_FLIP } from "../../board/moves.ts";
import { opposite } from "../../board/squares.ts";
import { HURRY_SECONDS } from "../../platform/countdown.ts";
import { TIMEOUTS_TO_LOSE } from "../../wire/limits.ts";
import type { Colour } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { nameAt } from "../names.ts";
import { lastMove, whoIsAway } from "../narration.ts";
import type { RoomState } from "../room.ts";
import type { Story } from "./types.ts";
import { watchersAction } from "./watchers-action.ts";

const COACHING = ["flipping", "directions", "corners"] as const;

export function gameStory(room: RoomState): Story {
  const { forfeited, paused, turn } = room.table.value;
  const mine = room.myColour.value;
  const game = { scene: "playing", action: mine ? undefined : watchersAction(room) } as const;
  if (forfeited || !turn) {
    const line = t("status.mayWinByReturning", {
      name: nameAt(room, forfeited === "kaala" ? "safed" : "kaala"),
    });
    return { ...game, headline: t("status.playStopped"), line, isPressing: true };
  }
  if (paused) {
    const stopped =
      turn === mine
        ? t("requests.moveEndsPause")
        : t("requests.pausedFor", { name: nameAt(room, turn) });
    return {
      ...game,
      headline: t("status.paused"),
      line: whoIsAway(room) || stopped,
      isPressing: true,
      needsReader: turn === mine,
      action: game.action ?? { kind: "play_on", label: t("requests.playOn") },
    };
  }
  const news = mine ? newsForPlayer(room, mine) : newsForWatcher(room, turn);
  return {
    ...game,
    headline:
      turn === mine
        ? t("status.yourTurn", { colour: t(`board.gotiOf.${mine}`) })
        : t("status.turnOf", { name: nameAt(room, turn) }),
    line: news || coaching(room) || moveInWords(room),
    isPressing: Boolean(news),
    needsReader: turn === mine,
  };
}

/** A question for a player is a notice, so the line does not repeat it. */
function newsForPlayer(room: RoomState, mine: Colour): string {
  const { seats, passed, in_round } = room.table.value;
  const { timeouts, help, app_moves = 0 } = seats[mine];
  // A round's timeouts stop counting with the reserve, which shows only in the player's own turn.
  const wouldCount = !in_round || (room.isMyTurn.value && !shortTurn(room));
  if (timeouts === TIMEOUTS_TO_LOSE - 1 && wouldCount) {
    return t(help?.time ? "handicap.nextTimeoutEndsHelp" : "status.nextTimeoutLoses");
  }
  if (app_moves > 0 && !passed) return t("status.appMovedForYou", { moves: app_moves });
  return timeoutOrPass(room) || whoIsAway(room) || endOfOffer(room, mine) || shortTurn(room);
}

/** In a round, a turn shrinks as the player's reserve runs out. */
function shortTurn(room: RoomState): string {
  const { in_round, ms_total } = room.table.value;
  const seconds = Math.ceil((ms_total ?? Infinity) / 1000);
  const isShort = in_round && room.isMyTurn.value && seconds <= HURRY_SECONDS;
  return isShort ? t("tournament.littleTime", { seconds }) : "";
}

function newsForWatcher(room: RoomState, turn: Colour): string {
  const { offer, undo_asked, pause_asked } = room.table.value;
  if (offer) return t("status.offersDraw", { name: nameAt(room, offer) });
  if (undo_asked) return t("requests.asksUndo", { name: nameAt(room, undo_asked) });
  if (pause_asked) return t("requests.asksPause", { name: nameAt(room, turn) });
  return timeoutOrPass(room) || whoIsAway(room);
}

function timeoutOrPass(room: RoomState): string {
  const { auto, passed } = room.table.value;
  if (auto && passed) {
    return t("status.autoThenPass", { late: nameAt(room, auto), stuck: nameAt(room, passed) });
  }
  if (passed && passed === room.myColour.value) return t("status.youPassed");
  if (passed) return t("status.passed", { name: nameAt(room, passed) });
  return auto ? t("status.autoPlayed", { name: nameAt(room, auto) }) : "";
}

/** Said to the player who did not end it, until whoever offered has moved. */
function endOfOffer(room: RoomState, mine: Colour): string {
  const { seats, offer } = room.table.value;
  const theirs = seats[opposite(mine)];
  const name = nameAt(room, opposite(mine));
  if (offer) return "";
  if (seats[mine].offer_declined) return t("status.drawDeclined", { name });
  return theirs.offer_spent && !theirs.offer_declined ? t("status.drawWithdrawn", { name }) : "";
}

/** A beginner gets one idea a move for their first few, and it stays while the opponent replies. */
function coaching(room: RoomState): string {
  const { moves, legal } = room.table.value;
  const mine = room.myColour.value;
  if (!mine || !room.isBeginner.value) return "";
  const ownMoves = Math.floor((moves.length / 2 + (mine === "kaala" ? 1 : 0)) / 2);
  const tip = COACHING[ownMoves - 1];
  if (ownMoves > 0) return tip ? t(`status.coaching.${tip}`) : "";
  if (!room.isMyTurn.value) return t("status.blackStarts");
  return legal.length ? t("status.tapADot") : t("status.trapALine");
}

function moveInWords(room: RoomState): string {
  const flips = room.table.value.flipped.length;
  return flips >= BIG_FLIP ? t("status.bigFlip", { flips }) : lastMove(room);
}
