// A result in full: the margin, the streak and the points. The first load does without these.

import { WIN_POINTS } from "../wire/limits.ts";
import type { ByColour, Colour, GameResult } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { EndedTable } from "./finale.ts";
import { marginOf, resultReason } from "./narration.ts";
import { type RoomState, seatOf } from "./room.ts";

/** Goes under `resultTitle`. */
export function resultMargin(table: EndedTable, names: ByColour<string>): string {
  const margin = table.result.reason === "count" && marginOf(table);
  return margin ? t.byGotis(margin) : resultReason(table.result, names);
}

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
  return rests ? t.takesBreak(streak) : t.streak(streak);
}

/** As in "20 + 3 Palat diya poora". */
export function pointsExplained({ winner, reason, points }: GameResult, colour: Colour): string {
  if (reason === "void") return "";
  if (winner !== colour) return winner ? t.pointsForPlaying : t.pointsForDraw;
  const bonus = points[colour] - WIN_POINTS;
  if (bonus === 0) return t.pointsForWin;
  return `${WIN_POINTS} + ${bonus} ${reason === "wipeout" ? t.wipeout : t.bigWin}`;
}
