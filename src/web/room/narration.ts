// Puts the table into words, for the status line, the result card and screen readers.

import { BIG_FLIP } from "../board/moves.ts";
import { COLOURS, countOf, gotiAt, opposite } from "../board/squares.ts";
import { t } from "../i18n/index.ts";
import type { ByColour, Colour, GameResult, TableView } from "../wire/types.ts";
import type { RoomClient } from "./client.ts";
import { nameOf } from "./names.ts";

const PLAIN_WIN_POINTS = 20;

/** What is happening now. */
export function headline(client: RoomClient, table: TableView): string {
  const mine = client.colourOf(client.me);
  if (table.forfeited) return t.playStopped;
  if (table.turn) {
    return table.turn === mine
      ? t.yourTurn(t.colour[mine])
      : t.turnOf(nameOf(client, table[table.turn]));
  }
  if (table.phase === "waiting") return mine ? t.waitingForOpponent : t.whoWillPlay;
  if (mine && !table.seats[mine].ready) return t.yourGame(t.colour[mine]);
  const [first, second] = COLOURS.filter((colour) => !table.seats[colour].ready);
  return first && !second ? t.waitingFor(nameOf(client, table[first])) : t.aboutToStart;
}

/** Whatever about it needs explaining, the most pressing first. */
export function explanation(client: RoomClient, table: TableView): string {
  const name = (colour: Colour): string => nameOf(client, table[colour]);
  const mine = client.colourOf(client.me);
  const away = COLOURS.find((colour) => table.seats[colour].held_ms != null);
  if (!table.turn) {
    if (away) return t.seatHeld(name(away));
    if (table.phase === "waiting") return mine ? t.inviteSomeone : t.tapToPlay;
    return mine && !table.seats[mine].ready ? t.tapReady : t.startsWhenReady;
  }
  if (table.forfeited) return t.winsByReturning(name(opposite(table.forfeited)));
  const { auto, passed, offer, flipped } = table;
  if (auto && passed) return t.autoThenPass(name(auto), name(passed));
  if (passed) return passed === mine ? t.youPassed : t.passed(name(passed));
  if (auto) return auto === mine ? t.autoPlayedForYou : t.autoPlayed(name(auto));
  if (offer) return offer === mine ? t.youOffered : t.offersDraw(name(offer));
  if (away) return t.seatHeld(name(away));
  if (flipped.length >= BIG_FLIP) return t.bigFlip(flipped.length);
  if (table.turn === mine && table.moves.length < 8)
    return table.legal.length ? t.tapADot : t.trapALine;
  return flipped.length ? lastMove(client, table) : "";
}

export function lastMove(client: RoomClient, table: TableView): string {
  const square = table.moves.slice(-2);
  const mover = gotiAt(table.board, square);
  return mover ? t.played(nameOf(client, table[mover]), square, table.flipped.length) : "";
}

export function score(board: string): string {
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
  const bonus = points[colour] - PLAIN_WIN_POINTS;
  if (bonus === 0) return t.pointsForWin;
  return `${PLAIN_WIN_POINTS} + ${bonus} ${reason === "wipeout" ? t.wipeout : t.bigWin}`;
}

export function playerNames(client: RoomClient, { players }: GameResult): ByColour<string> {
  return { kaala: nameOf(client, players.kaala), safed: nameOf(client, players.safed) };
}
