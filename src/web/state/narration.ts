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

/** The status line's two parts. Without a line, nothing is known of the table. */
export function statusLines(room: RoomState, isLive: boolean): [string, string] {
  if (!isLive) {
    const seated = room.myColour.value ? t.yourSeatHeld : t.boardMayBeOld;
    return [t.notConnected, room.isPlaying.value ? `${seated} ${t.appPlaysMeanwhile}` : seated];
  }
  if (!room.ended.value) return [headline(room), explanation(room)];
  const declared = room.declared.value;
  return [declared ? verdict(room, declared) : t.counting, whatComesNext(room)];
}

/** What is happening now. */
export function headline(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (table.forfeited) return t.playStopped;
  if (table.paused) return t.paused;
  if (table.turn) {
    return table.turn === mine
      ? t.yourTurn(t.gotiOf[mine])
      : t.turnOf(nameOf(room, table[table.turn]));
  }
  if (table.phase === "waiting") return mine ? t.waitingForOpponent : t.whoWillPlay;
  if (mine && room.isCalled.value) return t.yourGame(t.gotiOf[mine]);
  const [first, second] = COLOURS.filter((colour) => !table.seats[colour].ready);
  return first && !second ? t.waitingFor(nameOf(room, table[first])) : t.aboutToStart;
}

/** The line under the headline: the most pressing thing that needs explaining. */
export function explanation(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (!table.turn) {
    const waiting = mine ? t.inviteSomeone : t.tapToPlay;
    const seated = room.isCalled.value ? t.tapReady : t.startsWhenReady;
    return whoIsAway(room) || (table.phase === "waiting" ? waiting : seated);
  }
  const { forfeited, offer, flipped } = table;
  if (forfeited) return t.winsByReturning(nameOf(room, table[opposite(forfeited)]));
  const offered = offer && offer !== mine && t.offersDraw(nameOf(room, table[offer]));
  const event = offered || room.remark.value || unusualMove(room) || whoIsAway(room);
  const seat = mine && table.seats[mine];
  if (seat?.timeouts === TIMEOUTS_TO_LOSE - 1 && !seat.help?.time) {
    return `${event} ${t.nextTimeoutLoses}`.trim();
  }
  const move = flipped.length >= BIG_FLIP ? t.bigFlip(flipped.length) : lastMove(room);
  return event || coaching(room) || move;
}

function unusualMove(room: RoomState): string {
  const table = room.table.value;
  const { auto, passed } = table;
  const name = (colour: Colour): string => nameOf(room, table[colour]);
  const mine = room.myColour.value;
  if (auto && passed) return t.autoThenPass(name(auto), name(passed));
  if (passed) return passed === mine ? t.youPassed : t.passed(name(passed));
  if (auto) return auto === mine ? t.autoPlayedForYou : t.autoPlayed(name(auto));
  return "";
}

function whoIsAway(room: RoomState): string {
  const table = room.table.value;
  const away = COLOURS.find((colour) => table.seats[colour].held_ms != null);
  return away ? t.seatHeld(nameOf(room, table[away])) : "";
}

/** A beginner gets one idea a move for their first few, and it stays while the opponent replies. */
function coaching(room: RoomState): string {
  const { moves, legal } = room.table.value;
  const mine = room.myColour.value;
  if (!mine || !room.isBeginner.value) return "";
  const ownMoves = Math.floor((moves.length / 2 + (mine === "kaala" ? 1 : 0)) / 2);
  if (ownMoves > 0) return t.coaching[ownMoves - 1] ?? "";
  if (!room.isMyTurn.value) return t.blackStarts;
  return legal.length ? t.tapADot : t.trapALine;
}

/** Under a result: who plays next. */
function whatComesNext(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (table.phase !== "ready" || (mine && !room.isCalled.value)) {
    return whoIsAway(room) || headline(room);
  }
  const next = mine
    ? t.youPlayNext(nameOf(room, table[opposite(mine)]), t.gotiOf[mine])
    : t.nextPair(nameOf(room, table.kaala), nameOf(room, table.safed));
  return whoIsAway(room) || next;
}

export function newsInWords(room: RoomState, news: News): string {
  if (typeof news === "string") return t.news[news];
  const { winner, players, points } = news.game_ended;
  const mine = players.kaala === room.me.value ? "kaala" : "safed";
  const opponent = nameOf(room, players[opposite(mine)]);
  if (news.game_ended.reason === "void") return t.voidWhileAway;
  const outcome = !winner ? t.drewWhileAway : winner === mine ? t.wonWhileAway : t.lostWhileAway;
  return outcome(opponent, points[mine]);
}

export function lastMove(room: RoomState): string {
  const table = room.table.value;
  const square = table.moves.slice(-2);
  const mover = gotiAt(table.board, square);
  return mover ? t.played(nameOf(room, table[mover]), square, table.flipped.length) : "";
}

export function spokenScore(board: string): string {
  return COLOURS.map((colour) => `${t.colour[colour]} ${countOf(board, colour)}`).join(", ");
}

export function resultTitle({ winner, reason }: GameResult, names: ByColour<string>): string {
  return winner ? t.wins(names[winner]) : reason === "void" ? t.gameVoid : t.gameDrawn;
}

export function resultReason({ winner, reason }: GameResult, names: ByColour<string>): string {
  if (reason === "count" && !winner) return t.equalCount;
  return t.reason[reason](winner ? names[opposite(winner)] : "");
}

/** By how many gotis the game was won, if it was won on the board. */
function marginOf({ result, board }: EndedTable): number {
  const onBoard = result.reason === "count" || result.reason === "wipeout";
  return onBoard ? Math.abs(countOf(board, "kaala") - countOf(board, "safed")) : 0;
}

/** Goes under `resultTitle`. */
export function resultMargin(table: EndedTable, names: ByColour<string>): string {
  const margin = table.result.reason === "count" && marginOf(table);
  return margin ? t.byGotis(margin) : resultReason(table.result, names);
}

/** The result in one short line. */
function verdict(room: RoomState, table: EndedTable): string {
  const { result } = table;
  const names = playerNames(room, result);
  const margin = marginOf(table);
  return result.winner && margin
    ? t.winsBy(names[result.winner], margin)
    : resultTitle(result, names);
}

export function playerNames(room: RoomState, { players }: GameResult): ByColour<string> {
  return { kaala: nameOf(room, players.kaala), safed: nameOf(room, players.safed) };
}

/** For a line that is not up. */
export const lineTrouble = (status: LineStatus): string =>
  status === "server_trouble" ? t.serverTrouble : t.lineDown;
