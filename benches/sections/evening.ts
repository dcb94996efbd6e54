// What other boards, slow games, a crowd's cheers and its guesses add to a move. Everyone is on the lean
// stream, as today's page is.

import assert from "node:assert/strict";
import { median, times } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { atMost } from "../support/report.ts";
import { inTurns, start, UNHURRIED } from "../support/servers.ts";

const GAMES = 10;
const ROARS = 30;
const CHEERS_EACH = 5;

const caughtUp = ({ guests }) => Promise.all(guests.map((guest) => guest.caughtUp()));

/** The ratio of the medians of two ways to play a game, taken in turns. */
async function ratio(...ways) {
  const samples = [[], []];
  for (const play of ways) await play();
  for (const way of inTurns([0, 1], GAMES)) samples[way].push(...(await ways[way]()));
  return median(samples[0]) / median(samples[1]);
}

/** Plays one of the boards, and gives its pair a new game at once each time. */
async function manyBoards(server) {
  const [crowd, alone] = [
    await Party.gather(server, 100, 0, true),
    await Party.gather(server, 2, 2, true),
  ];
  crowd.guests[0].send({ type: "settings", everyone_plays: true });
  for (const guest of crowd.guests) {
    guest.send({ type: "queue", join: true });
    await guest.caughtUp();
  }
  await caughtUp(crowd);
  for (const guest of crowd.guests.slice(2)) guest.send({ type: "ready", game: guest.table.game });
  await caughtUp(crowd);
  const pair = Object.assign(new Party(), { guests: crowd.guests.slice(0, 2) });
  const playAmongMany = async () => {
    await pair.startGame();
    const ms = [];
    // The last move would move the pair to another board, and is left out on both sides.
    while (ms.length < 59) ms.push(await pair.move());
    pair.guests[0].send({ type: "resign", game: pair.table.game });
    await caughtUp(pair);
    for (const guest of pair.guests) guest.send({ type: "play_again" });
    await caughtUp(pair);
    await caughtUp(crowd);
    return ms;
  };
  const slowdown = await ratio(playAmongMany, async () => (await alone.playGame()).slice(0, 59));
  for (const party of [crowd, alone]) party.leave();
  return atMost("A move among 50 boards, over one on a single board, p50", slowdown, 1.2);
}

async function slowGames(server) {
  const gather = () => Party.gather(server, 22, 2, true);
  const [busy, plain] = [await gather(), await gather()];
  const others = busy.guests.slice(2);
  for (const [at, guest] of others.entries()) {
    for (const on of [1, 2, 3, 4, 5]) {
      guest.send({ type: "challenge", person: others[(at + on) % others.length].id });
    }
  }
  await caughtUp(busy);
  assert(others.every(({ refusals }) => refusals === 0));
  const slowdown = await ratio(
    () => busy.playGame(),
    () => plain.playGame(),
  );
  for (const party of [busy, plain]) party.leave();
  return atMost("A move beside 100 slow games, over one beside none, p50", slowdown, 1.05);
}

async function guessing(party) {
  const guessFirst = async () => {
    if (!party.table.turn) await party.startGame();
    const { game, moves, legal } = party.table;
    for (const [at, guest] of party.guests.slice(2).entries()) {
      guest.send({ type: "guess", game, ply: moves.length / 2, square: legal[at % legal.length] });
    }
    await caughtUp(party);
  };
  const slowdown = await ratio(
    () => party.playGame(guessFirst),
    () => party.playGame(() => caughtUp(party)),
  );
  return atMost("A move that 98 have guessed at, over one that none have, p50", slowdown, 1.5);
}

async function roaring(party) {
  const [quiet, behindRoar] = [[], []];
  await party.startGame();
  for (const _ of times(ROARS, Number)) {
    quiet.push(await party.move());
    for (const guest of times(CHEERS_EACH, () => party.guests).flat()) {
      guest.send({ type: "react", reaction: "clap" });
    }
    behindRoar.push(await party.move());
    await caughtUp(party);
  }
  const waited = Math.max(...behindRoar) - median(quiet);
  return atMost("The longest that a move waits behind 500 cheers", waited, 100, "ms");
}

export async function evening() {
  const server = await start.ours(UNHURRIED);
  const rows = [await manyBoards(server), await slowGames(server)];
  const party = await Party.gather(server, 100, 2, true);
  rows.push(await guessing(party), await roaring(party));
  party.leave();
  await server.stop();
  return rows;
}
