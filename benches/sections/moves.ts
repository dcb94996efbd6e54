// From a move being sent until the last person has it: awake, and after hibernation.

import assert from "node:assert/strict";
import { median, percentile } from "../support/numbers.ts";
import { gatherAt } from "../support/party.ts";
import { atMost, progress, versus } from "../support/report.ts";
import { CONTENDERS, inTurns, noSamples, start, UNLIMITED } from "../support/servers.ts";

/** Each crowd, with the most that its median may be of the peer's. */
const CROWDS = [
  [8, 1],
  [100, 1.05],
];
/** One process can be luckier than the next, so the games are spread over several. */
const LAUNCHES = 3;
const WARM_UP_GAMES = 3;
const GAMES_A_LAUNCH = 20;
const WAKINGS = 120;

/** Has a room on each of three new servers take turns at `measure`, which returns some timings. */
async function race(people, rounds, measure, samples = noSamples()) {
  const [servers, parties] = [{}, {}];
  for (const who of CONTENDERS) {
    servers[who] = await start[who](UNLIMITED);
    parties[who] = await gatherAt(who, servers[who], people);
  }
  for (const who of inTurns(CONTENDERS, WARM_UP_GAMES)) await parties[who].playGame();
  assert.deepEqual(parties.peer.table, parties.ours.table, "the peer must send the same snapshots");

  const turns = inTurns(CONTENDERS, rounds);
  for (const [turn, who] of turns.entries()) {
    progress(`${people} people`, turn, turns.length);
    samples[who].push(...(await measure(parties[who], servers[who], who)));
  }
  for (const who of CONTENDERS) {
    parties[who].leave();
    await servers[who].stop();
  }
  return samples;
}

export async function moves() {
  const [rows, toOurOpponent] = [[], []];
  for (const [people, mostRatio] of CROWDS) {
    const [samples, toOpponent] = [noSamples(), noSamples()];
    const playGame = async (party, _server, who) => {
      const times = await party.playGame();
      toOpponent[who].push(...party.opponentsWaits.slice(-times.length));
      return times;
    };
    for (let launch = 0; launch < LAUNCHES; launch++) {
      await race(people, GAMES_A_LAUNCH, playGame, samples);
    }
    toOurOpponent.push(median(toOpponent.ours));
    rows.push(
      versus(`A move, ${people} people, p50`, samples, median, mostRatio),
      versus(`A move, ${people} people, p99`, samples, (ms) => percentile(ms, 99), 1.1),
      versus(`A move to the opponent, ${people} people, p50`, toOpponent, median),
    );
  }
  const [amongFew, amongMany] = toOurOpponent;
  return [...rows, atMost("To the opponent among 100, of that among 8", amongMany / amongFew, 1.2)];
}

export async function waking() {
  const rows = [];
  for (const [people] of CROWDS) {
    const samples = await race(people, WAKINGS, async (party, server) => {
      if (!party.table.turn) await party.startGame();
      await server.evict(party.room.code);
      return [await party.move()];
    });
    rows.push(versus(`A move after hibernation, ${people} people, p50`, samples, median, 1.2));
  }
  return rows;
}
