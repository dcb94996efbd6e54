// Reading a table's list of moves.

import type { TableView } from "../wire/types.ts";

/** One turn of one game, as guesses and votes name it. */
export interface Turn {
  game: number;
  ply: number;
}

export const turnOf = ({ game, moves }: TableView): Turn => ({ game, ply: moves.length / 2 });

export const isSameTurn = (one: Turn, other: Turn): boolean =>
  one.game === other.game && one.ply === other.ply;

/** The square of the move that was taken back between two tables, if one was. */
export function takenBack(now: TableView, before: TableView): string | null {
  const isOneGame = now.game === before.game && before.phase === "playing";
  return isOneGame && now.moves.length < before.moves.length ? before.moves.slice(-2) : null;
}

/**
 * Whether that turn's move is the last on this table. A finished table has the next game's number.
 */
export function wasJustPlayed({ game, ply }: Turn, table: TableView): boolean {
  return game === (table.result ?? table).game && table.moves.length / 2 === ply + 1;
}

/** The square that was played on that turn. Empty if this table does not have it. */
export function squarePlayedAt({ game, ply }: Turn, table: TableView): string {
  return game === (table.result ?? table).game ? table.moves.slice(ply * 2, ply * 2 + 2) : "";
}
