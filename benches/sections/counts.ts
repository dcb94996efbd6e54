// What a game uses: rows, requests and bytes. None of it depends on the machine.

import { setTimeout as sleep } from "node:timers/promises";
import { probe } from "../../tests/support/probe.ts";
import { PROBED, startServer } from "../../tests/support/server.ts";
import { GAMES_A_VISIT, PEOPLE } from "../costs.ts";
import { mean, thinkingTimes, times } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { atMost, progress } from "../support/report.ts";
import { start, UNLIMITED } from "../support/servers.ts";

/** The clocks and the thinking run this many times faster, which changes no count. */
const SPEED_UP = 20;
const ROOMS = 20;

async function usage(room) {
  const { put = 0, setAlarm = 0, alarm = 0, webSocketMessage = 0 } = (await probe(room)).calls;
  return { rows: put + setAlarm, alarms: alarm, messages: webSocketMessage };
}

const less = (after, before) =>
  Object.fromEntries(Object.entries(after).map(([key, count]) => [key, count - before[key]]));

/** Six people arrive and queue, play one game and go. */
async function visit(server, seed) {
  const think = thinkingTimes(seed);
  const party = await Party.gather(server, PEOPLE, PEOPLE);
  await sleep(think() / SPEED_UP);
  const arrived = await usage(party.room);
  await party.startGame();
  await party.playGame(() => {
    if (seed === 0) progress("playing", party.table.moves.length, 120);
    return sleep(think() / SPEED_UP);
  });
  const game = less(await usage(party.room), arrived);
  party.leave();
  // By then the seats' holds have run out.
  await sleep(80_000 / SPEED_UP);
  return { game, visit: less(await usage(party.room), game) };
}

async function storageRows() {
  const clocks = { MOVE_MS: 20_000, HOLD_MS: 60_000, READY_MS: 30_000 };
  const vars = Object.entries(clocks).map(([name, ms]) => [name, String(ms / SPEED_UP)]);
  const wrappers = ["benches/support/counting-worker.js", ...PROBED];
  const server = await startServer(Object.fromEntries(vars), { wrappers });
  const visits = await Promise.all(times(ROOMS, (seed) => visit(server, seed)));
  await server.stop();
  const row = (what, part, key) => {
    return { what, id: `${part}.${key}`, ours: mean(visits.map((one) => one[part][key])) };
  };
  const mostRows = Math.max(...visits.map(({ game }) => game.rows));
  const withShare = visits.map(({ game, visit }) => game.rows + visit.rows / GAMES_A_VISIT);
  return [
    atMost("Rows written for a game, with its share of coming and going", mean(withShare), 92),
    atMost(`Rows written in a game, most of ${ROOMS}`, mostRows, 100),
    row("Rows written in a game, mean", "game", "rows"),
    row("Alarms run in a game, mean", "game", "alarms"),
    row("Messages received in a game", "game", "messages"),
    row("Rows written as 6 people come and go", "visit", "rows"),
    row("Alarms run as they come and go", "visit", "alarms"),
    row("Messages received as they come and go", "visit", "messages"),
  ];
}

async function bytesToAWatcher(people, mostKilobytes) {
  const server = await start.ours(UNLIMITED);
  const party = await Party.gather(server, people, 4);
  const watcher = party.guests.at(-1);
  watcher.bytes = 0;
  await party.playGame();
  party.leave();
  await server.stop();
  const what = `Sent to a watcher in a game, ${people} people`;
  return atMost(what, watcher.bytes / 1000, mostKilobytes, "kB");
}

export async function counts() {
  return [...(await storageRows()), await bytesToAWatcher(8, 40), await bytesToAWatcher(100, 60)];
}
