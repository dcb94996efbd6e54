// A result's streak and points. It needs the words of the sheets.

import type { EndedTable } from "../state/finale.ts";
import { type RoomState, seatOf } from "../state/room.ts";
import { WIN_POINTS } from "../wire/limits.ts";
import type { Colour, GameResult } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

export function winningStreak(table: EndedTable): number {
  const { winner, players } = table.result;
  const seat = winner && seatOf(players[winner], table);
  return table.break_after ?? (seat ? table.seats[seat].streak : 0) ?? 0;
}

/** A champion's break is over once they have a seat again. */
export function streakNews(room: RoomState, table: EndedTable): string {
  const { winner, players } = table.result;
  const streak = winningStreak(table);
  if (!winner || streak < 2) return "";
  const live = room.table.value;
  const rests = live.break_after && !seatOf(players[winner], live);
  return rests ? words.takesBreak(streak) : t.streak(streak);
}

/** As in "20 + 3 Palat diya poora". */
export function pointsExplained({ winner, reason, points }: GameResult, colour: Colour): string {
  if (reason === "void") return "";
  if (winner !== colour) return winner ? words.pointsForPlaying : words.pointsForDraw;
  const bonus = points[colour] - WIN_POINTS;
  if (bonus === 0) return words.pointsForWin;
  return `${WIN_POINTS} + ${bonus} ${reason === "wipeout" ? words.wipeout : words.bigWin}`;
}
