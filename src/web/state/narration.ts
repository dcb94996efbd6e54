// Puts the table into words, for the status line, the result card and screen readers.

import { BIG_FLIP } from "../board/moves.ts";
import { COLOURS, countOf, gotiAt, opposite } from "../board/squares.ts";
import { WIN_POINTS } from "../wire/limits.ts";
import type { ByColour, Colour, GameResult } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

/** A player is told how to move during this many moves at the start of a game. */
const COACHED_PLIES = 4;

/** What is happening now. */
export function headline(room: RoomState): string {
  const table = room.table.value;
  const mine = room.myColour.value;
  if (table.forfeited) return t.playStopped;
  if (table.turn) {
    return table.turn === mine
      ? t.yourTurn(t.colour[mine])
      : t.turnOf(nameOf(room, table[table.turn]));
  }
  if (table.phase === "waiting") return mine ? t.waitingForOpponent : t.whoWillPlay;
  if (mine && room.isCalled.value) return t.yourGame(t.colour[mine]);
  const [first, second] = COLOURS.filter((colour) => !table.seats[colour].ready);
  return first && !second ? t.waitingFor(nameOf(room, table[first])) : t.aboutToStart;
}

/** The line under the headline: the most pressing thing that needs explaining. */
export function explanation(room: RoomState): string {
  const table = room.table.value;
  const name = (colour: Colour): string => nameOf(room, table[colour]);
  const mine = room.myColour.value;
  const away = COLOURS.find((colour) => table.seats[colour].held_ms != null);
  if (!table.turn) {
    if (away) return t.seatHeld(name(away));
    if (table.phase === "waiting") return mine ? t.inviteSomeone : t.tapToPlay;
    return room.isCalled.value ? t.tapReady : t.startsWhenReady;
  }
  if (table.forfeited) return t.winsByReturning(name(opposite(table.forfeited)));
  const { auto, passed, offer, flipped } = table;
  if (auto && passed) return t.autoThenPass(name(auto), name(passed));
  if (passed) return passed === mine ? t.youPassed : t.passed(name(passed));
  if (auto) return auto === mine ? t.autoPlayedForYou : t.autoPlayed(name(auto));
  if (offer) return offer === mine ? t.youOffered : t.offersDraw(name(offer));
  if (away) return t.seatHeld(name(away));
  if (flipped.length >= BIG_FLIP) return t.bigFlip(flipped.length);
  if (table.turn === mine && table.moves.length / 2 < COACHED_PLIES)
    return table.legal.length ? t.tapADot : t.trapALine;
  return flipped.length ? lastMove(room) : "";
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

/** As in "20 + 3 Palat diya poora". */
export function pointsExplained({ winner, reason, points }: GameResult, colour: Colour): string {
  if (reason === "void") return "";
  if (winner !== colour) return winner ? t.pointsForPlaying : t.pointsForDraw;
  const bonus = points[colour] - WIN_POINTS;
  if (bonus === 0) return t.pointsForWin;
  return `${WIN_POINTS} + ${bonus} ${reason === "wipeout" ? t.wipeout : t.bigWin}`;
}

export function playerNames(room: RoomState, { players }: GameResult): ByColour<string> {
  return { kaala: nameOf(room, players.kaala), safed: nameOf(room, players.safed) };
}
