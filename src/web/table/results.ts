// A result's streak and points.

import type { EndedTable } from "../state/finale.ts";
import { type RoomState, seatOf } from "../state/room.ts";
import { WIN_POINTS } from "../wire/limits.ts";
import type { Colour, GameResult } from "../wire/types.ts";
import { t } from "../words/index.ts";

export function winningStreak(table: EndedTable): number {
  const { winner, players } = table.result;
  const seat = winner && seatOf(players[winner], table);
  return table.break_after ?? (seat ? table.seats[seat].streak : 0) ?? 0;
}

/**
 * The winner's streak in words, with their break until they have a seat again. Empty for one win.
 */
export function streakNews(room: RoomState, table: EndedTable): string {
  const { winner, players } = table.result;
  const streak = winningStreak(table);
  if (!winner || streak < 2) return "";
  const live = room.table.value;
  const rests = live.break_after && !seatOf(players[winner], live);
  return rests ? t("result.takesBreak", { wins: streak }) : t("table.streak", { wins: streak });
}

/** As in "20 + 3 Palat diya poora". */
export function pointsExplained({ winner, reason, points }: GameResult, colour: Colour): string {
  if (reason === "void") return "";
  if (winner !== colour) return winner ? t("result.pointsForPlaying") : t("result.pointsForDraw");
  const bonus = points[colour] - WIN_POINTS;
  if (bonus === 0) return t("result.pointsForWin");
  return `${WIN_POINTS} + ${bonus} ${reason === "wipeout" ? t("result.wipeout") : t("result.bigWin")}`;
}
