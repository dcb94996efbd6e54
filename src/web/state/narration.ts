// Puts the table into words, for the status line, the result and screen readers.

import { BIG_FLIP } from "../board/moves.ts";
import { COLOURS, countOf, gotiAt, opposite } from "../board/squares.ts";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { LineStatus } from "../wire/line.ts";
import type { ByColour, Colour, GameResult, News } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { EndedTable } from "./finale.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

const COACHING = ["flipping", "directions", "corners"] as const;

/**
 * The status line's headline and explanation. Without a connection, nothing is known of the table.
 * `remark` is news of the game from outside the table, such as a guess.
 */
export function statusLines(room: RoomState, isLive: boolean, remark = ""): [string, string] {
  if (!isLive) {
    const seated = room.myColour.value ? t("status.yourSeatHeld") : t("status.boardMayBeOld");
    return [
      t("status.notConnected"),
      room.isPlaying.value ? `${seated} ${t("status.appPlaysMeanwhile")}` : seated,
    ];
  }
  if (!room.ended.value) return [headline(room), explanation(room, remark)];
  const declared = room.declared.value;
  return [declared ? resultHeadline(room, declared) : t("result.counting"), whatComesNext(room)];
}

/** What is happening now. */
export function headline(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (table.forfeited) return t("status.playStopped");
  if (table.paused) return t("status.paused");
  if (table.turn) {
    return table.turn === mine
      ? t("status.yourTurn", { colour: t(`board.gotiOf.${mine}`) })
      : t("status.turnOf", { name: nameOf(room, table[table.turn]) });
  }
  if (table.phase === "waiting")
    return mine ? t("status.waitingForOpponent") : t("status.whoWillPlay");
  if (mine && room.isCalled.value) return t("status.yourGame", { goti: t(`board.gotiOf.${mine}`) });
  const [first, second] = COLOURS.filter((colour) => !table.seats[colour].ready);
  return first && !second
    ? t("status.waitingFor", { name: nameOf(room, table[first]) })
    : t("status.aboutToStart");
}

/** The line under the headline: the most pressing thing that needs explaining. */
export function explanation(room: RoomState, remark = ""): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (!table.turn) {
    const waiting = mine ? t("status.inviteSomeone") : t("status.tapToPlay");
    const seated = room.isCalled.value ? t("status.tapReady") : t("status.startsWhenReady");
    return whoIsAway(room) || (table.phase === "waiting" ? waiting : seated);
  }
  const { forfeited, offer, flipped } = table;
  if (forfeited)
    return t("status.winsByReturning", { name: nameOf(room, table[opposite(forfeited)]) });
  const offered =
    offer && offer !== mine && t("status.offersDraw", { name: nameOf(room, table[offer]) });
  const event = offered || remark || timeoutOrPass(room) || whoIsAway(room);
  const seat = mine && table.seats[mine];
  if (seat?.timeouts === TIMEOUTS_TO_LOSE - 1 && !seat.help?.time) {
    return `${event} ${t("status.nextTimeoutLoses")}`.trim();
  }
  const move =
    flipped.length >= BIG_FLIP ? t("status.bigFlip", { flips: flipped.length }) : lastMove(room);
  return event || coaching(room) || move;
}

function timeoutOrPass(room: RoomState): string {
  const table = room.table.value;
  const { auto, passed } = table;
  const name = (colour: Colour): string => nameOf(room, table[colour]);
  const mine = room.myColour.value;
  if (auto && passed) return t("status.autoThenPass", { late: name(auto), stuck: name(passed) });
  if (passed)
    return passed === mine ? t("status.youPassed") : t("status.passed", { name: name(passed) });
  if (auto)
    return auto === mine
      ? t("status.autoPlayedForYou")
      : t("status.autoPlayed", { name: name(auto) });
  return "";
}

function whoIsAway(room: RoomState): string {
  const table = room.table.value;
  const away = COLOURS.find((colour) => table.seats[colour].held_ms != null);
  return away ? t("status.seatHeld", { name: nameOf(room, table[away]) }) : "";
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

/** Under a result: who plays next. */
function whatComesNext(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (table.phase !== "ready" || (mine && !room.isCalled.value)) {
    return whoIsAway(room) || headline(room);
  }
  const next = mine
    ? t("result.youPlayNext", {
        opponent: nameOf(room, table[opposite(mine)]),
        goti: t(`board.gotiOf.${mine}`),
      })
    : t("result.nextPair", { one: nameOf(room, table.kaala), other: nameOf(room, table.safed) });
  return whoIsAway(room) || next;
}

export function newsInWords(room: RoomState, news: News): string {
  if (typeof news === "string") return t(`news.${news}`);
  const { winner, players, points } = news.game_ended;
  const mine = players.kaala === room.me.value ? "kaala" : "safed";
  const opponent = nameOf(room, players[opposite(mine)]);
  if (news.game_ended.reason === "void") return t("news.voidWhileAway");
  const outcome = !winner ? "drew" : winner === mine ? "won" : "lost";
  return t(`news.${outcome}WhileAway`, { opponent, points: points[mine] });
}

export function lastMove(room: RoomState): string {
  const table = room.table.value;
  const square = table.moves.slice(-2);
  const mover = gotiAt(table.board, square);
  return mover
    ? t("status.played", { name: nameOf(room, table[mover]), square, flips: table.flipped.length })
    : "";
}

export function spokenScore(board: string): string {
  return COLOURS.map((colour) => `${t(`board.colour.${colour}`)} ${countOf(board, colour)}`).join(
    ", ",
  );
}

export function resultTitle({ winner, reason }: GameResult, names: ByColour<string>): string {
  return winner
    ? t("result.wins", { name: names[winner] })
    : reason === "void"
      ? t("result.gameVoid")
      : t("result.gameDrawn");
}

export function resultReason({ winner, reason }: GameResult, names: ByColour<string>): string {
  if (reason === "count" && !winner) return t("result.equalCount");
  return t(`result.reason.${reason}`, { loser: winner ? names[opposite(winner)] : "" });
}

/** By how many gotis the game was won, if it was won on the board. */
function marginOf({ result, board }: EndedTable): number {
  const onBoard = result.reason === "count" || result.reason === "wipeout";
  return onBoard ? Math.abs(countOf(board, "kaala") - countOf(board, "safed")) : 0;
}

/** Goes under `resultTitle`. */
export function resultMargin(table: EndedTable, names: ByColour<string>): string {
  const margin = table.result.reason === "count" && marginOf(table);
  return margin ? t("result.byGotis", { margin }) : resultReason(table.result, names);
}

/** The result in one short line. */
function resultHeadline(room: RoomState, table: EndedTable): string {
  const { result } = table;
  const names = playerNames(room, result);
  const margin = marginOf(table);
  return result.winner && margin
    ? t("result.winsBy", { name: names[result.winner], margin })
    : resultTitle(result, names);
}

export function playerNames(room: RoomState, { players }: GameResult): ByColour<string> {
  return { kaala: nameOf(room, players.kaala), safed: nameOf(room, players.safed) };
}

/** What to say while the connection is down. */
export const lineTrouble = (status: LineStatus): string =>
  status === "server_trouble" ? t("connection.serverTrouble") : t("connection.lineDown");
