// The games that were played in this browser, newest first. This file loads with a room.

import { effect } from "@preact/signals";
import { byColour, COLOURS } from "../board/squares.ts";
import { stopAll } from "../platform/changes.ts";
import { readSaved, writeSaved } from "../platform/saved.ts";
import type { RoomClient } from "../state/client.ts";
import { wasPlayedOut } from "../state/finale.ts";
import { gotisOn } from "../state/narration.ts";
import { visitTo } from "../state/visits.ts";
import type { ByColour, Colour, GameRecord, GameResult, PlayedGame } from "../wire/types.ts";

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
  const ending = wasPlayedOut(reason) ? undefined : { reason, winner };
  return { moves: start + moves, ending, auto_plies };
}

/** Keeps each game that this person finishes in a room. Returns the function that stops it. */
export function keepRoomGames({ room, code }: RoomClient): () => void {
  return effect(() => {
    const table = room.table.value;
    const { result, moves, board } = table;
    const me = COLOURS.find((one) => result?.players[one] === room.me.value);
    if (!result || !me || !moves) return;

    keepGame({
      id: `${code} ${result.game}`,
      game: playedGame({ ...table, result }),
      gotis: gotisOn(board),
      winner: result.reason === "void" ? undefined : result.winner,
      me,
      names: byColour((colour) => room.person(result.players[colour])?.name ?? ""),
    });
  });
}

/** Keeps slow games, and those that ended while this person was away, if the room still has them. */
export function keepMissedGames(client: RoomClient): () => void {
  const { room, code } = client;
  // How many games each room had counted for them when it was last asked. Without this, a game
  // that has dropped off the end of the list would come back at its head.
  const counted = (): Record<string, number> => readSaved("games-counted") ?? {};
  const played = (): number => room.person(room.me.value)?.games ?? 0;
  const missed = (): number => Math.max(0, played() - (counted()[code] ?? 0));
  const ask = (): unknown => missed() > 0 && client.sendQuietly({ type: "my_games" });
  const keep = ({ games }: { games: GameRecord[] }): void => {
    const scored = games.filter(({ result }) => result.reason !== "void");
    for (const record of scored.slice(0, missed()).reverse()) {
      const { result, gotis, names, moves } = record;
      const me = result.players.kaala === room.me.value ? "kaala" : "safed";
      const [id, game] = [`${code} ${result.game}`, playedGame(record)];
      if (moves) keepGame({ id, game, gotis, winner: result.winner, me, names });
    }
    const others = Object.entries(counted()).filter(([other]) => visitTo(other));
    writeSaved("games-counted", { ...Object.fromEntries(others), [code]: played() });
  };
  ask();
  return stopAll(
    client.on("my_games", keep),
    client.on("you", ({ news }) => news && ask()),
  );
}
