// The games that were played in this browser, newest first. This file loads with a room.

import { effect } from "@preact/signals";
import { countOf } from "../board/squares.ts";
import { readSaved, writeSaved } from "../platform/saved.ts";
import type { RoomClient } from "../state/client.ts";
import type { ByColour, Colour, GameResult, PlayedGame } from "../wire/types.ts";

export const GAMES_KEPT = 50;

/** The stored form. */
export interface MyGame {
  id: string;
  at: number;
  game: PlayedGame;
  gotis: ByColour<number>;
  /** Null for a draw, and left out if the game has no result. */
  winner?: Colour | null;
  /** Null for two on one phone. */
  me: Colour | null;
  /** Of the two people in a room's game. */
  names?: ByColour<string>;
  /** Of the computer. */
  level?: number;
  /** How many moves came from another game, if this one was played on from a review. */
  given?: number;
}

/** What a room's table and its history both say of a finished game. */
export interface RoomGame {
  result: GameResult;
  moves: string;
  start?: string;
  auto_plies?: number[];
}

export function myGames(): MyGame[] {
  const saved = readSaved<MyGame[]>("games");
  return Array.isArray(saved) ? saved.filter((one) => one?.game && one.gotis) : [];
}

export function keepGame(game: Omit<MyGame, "at">): void {
  const kept = myGames();
  if (kept.some(({ id }) => id === game.id)) return;
  writeSaved("games", [{ ...game, at: Date.now() }, ...kept].slice(0, GAMES_KEPT));
}

export function playedGame({ result, moves, start = "", auto_plies }: RoomGame): PlayedGame {
  const { reason, winner } = result;
  const ending = reason === "count" || reason === "wipeout" ? undefined : { reason, winner };
  return { moves: start + moves, ending, auto_plies };
}

/** Keeps each game that this person finishes in a room. Returns the function that stops it. */
export function keepRoomGames({ room, code }: RoomClient): () => void {
  return effect(() => {
    const table = room.table.value;
    const { result, moves, board } = table;
    const me = (["kaala", "safed"] as const).find((one) => result?.players[one] === room.me.value);
    if (!result || !me || !moves) return;
    const both = <T>(of: (colour: Colour) => T) => ({ kaala: of("kaala"), safed: of("safed") });
    keepGame({
      id: `${code} ${result.game}`,
      game: playedGame({ ...table, result }),
      gotis: both((colour) => countOf(board, colour)),
      winner: result.reason === "void" ? undefined : result.winner,
      me,
      names: both((colour) => room.person(result.players[colour])?.name ?? ""),
    });
  });
}
