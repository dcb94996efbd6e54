// Single facts of a table or a result, in words. `story` decides which of them the screen says.

import { byColour, COLOURS, countOf, gotiAt, opposite } from "../board/squares.ts";
import type { LineStatus } from "../wire/line.ts";
import type { ByColour, GameResult, News, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { type EndedTable, wasPlayedOut } from "./finale.ts";
import { nameAt, nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

/** Empty if neither seat is held. */
export function whoIsAway(room: RoomState): string {
  const { seats } = room.table.value;
  const [one, other] = COLOURS.filter((colour) => seats[colour].held_ms != null);
  if (other) return t("status.bothAway");
  return one ? t("status.seatHeld", { name: nameAt(room, one) }) : "";
}

/** All that the reader has yet to dismiss. Empty if there is none. */
export const allNewsInWords = (room: RoomState): string =>
  (room.you.value.news ?? []).map((news) => newsInWords(room, news)).join(" ");

export function newsInWords(room: RoomState, news: News): string {
  if (typeof news === "string") return t(`news.${news}`);
  if ("slow_game_ended" in news) return t("slow.ended");
  const { winner, players, points } = news.game_ended;
  const mine = players.kaala === room.me.value ? "kaala" : "safed";
  const opponent = nameOf(room, players[opposite(mine)]);
  if (news.game_ended.reason === "void") return t("news.voidWhileAway");
  const outcome = !winner ? "drew" : winner === mine ? "won" : "lost";
  return t(`news.${outcome}WhileAway`, { opponent, points: points[mine] });
}

/** Empty unless a place in the final that is on was drawn by lot. */
export function lotInWords(room: RoomState): string {
  const lot = room.lot.value;
  if (!lot || room.stage.value !== "final") return "";
  const names = (ids: PersonId[]): string => ids.map((id) => nameOf(room, id)).join(", ");
  return t("evening.drawnByLot", { among: names(lot.among), drawn: names(lot.drawn) });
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

export const gotisOn = (board: string): ByColour<number> =>
  byColour((colour) => countOf(board, colour));

/** By how many gotis the game was won, if it was won on the board. */
function marginOf({ reason }: GameResult, { kaala, safed }: ByColour<number>): number {
  return wasPlayedOut(reason) ? Math.abs(kaala - safed) : 0;
}

/** Goes under `resultTitle`. */
export function resultMargin(
  result: GameResult,
  gotis: ByColour<number>,
  names: ByColour<string>,
): string {
  const margin = result.reason === "count" && marginOf(result, gotis);
  return margin ? t("result.byGotis", { margin }) : resultReason(result, names);
}

/** The result in one short line. */
export function resultHeadline(room: RoomState, { result, board }: EndedTable): string {
  const names = playerNames(room, result);
  const margin = marginOf(result, gotisOn(board));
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
