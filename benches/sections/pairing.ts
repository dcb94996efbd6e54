// How long 100 people wait for their boards when the host starts a round.

import { median } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { atMost } from "../support/report.ts";
import { start, UNHURRIED } from "../support/servers.ts";

const ROUNDS = 8;

async function eachInTurn(guests, commandOf) {
  for (const guest of guests) {
    guest.send(commandOf(guest));
    await guest.caughtUp();
  }
}

export async function pairing() {
  const server = await start.ours(UNHURRIED);
  const party = await Party.gather(server, 100, 0, true);
  const { guests } = party;
  const [host] = guests;
  await eachInTurn([host], () => ({ type: "tournament", minutes: 60, rounds: ROUNDS }));
  await eachInTurn(guests, () => ({ type: "queue", join: true }));
  const ms = [];
  while (ms.length < ROUNDS) {
    await Promise.all(guests.map((guest) => guest.caughtUp()));
    ms.push(await party.time(() => host.send({ type: "next_round" })));
    const losers = guests.filter(({ id, table }) => id === Math.max(table.kaala, table.safed));
    await eachInTurn(guests, ({ table }) => ({ type: "ready", game: table.game }));
    await eachInTurn(losers, ({ table }) => ({ type: "resign", game: table.game }));
  }
  party.leave();
  await server.stop();
  return [
    atMost("From starting a round to the last of 100 boards, p50", median(ms), 100, "ms"),
    atMost(`The slowest of ${ROUNDS} rounds`, Math.max(...ms), 100, "ms"),
  ];
}
