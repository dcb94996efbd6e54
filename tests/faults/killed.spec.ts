// SIGKILL of the whole server at random moments of play. `KILLS=50` makes a longer run.

import { setTimeout as sleep } from "node:timers/promises";
import { boardOf } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import { pointsSeenBy, rejoin } from "../support/games.ts";
import { startKillableServer } from "../support/killable.ts";
import { test as base, button, enter, expect, tapMoves } from "../support/pages.ts";
import { makeRoom } from "../support/server.ts";

const KILLS = Number(process.env.KILLS ?? 3);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use, info) => {
    const server = await startKillableServer(UNHURRIED, info.outputPath());
    await use({ ...server, makeRoom: () => makeRoom(server.url) });
    await server.stop();
  },
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Answers every table at once with what it waits for, so that a kill lands among writes. */
function playFlatOut(client) {
  let answered = null;
  const answer = () => {
    const { table, id } = client;
    if (table === answered) return;
    answered = table;
    const { game, moves, legal, turn, phase } = table;
    const seat = table.seats[table.kaala === id ? "kaala" : "safed"];
    const square = legal[Math.floor(Math.random() * legal.length)];
    if (phase === "ready" && !seat.ready) client.send({ type: "ready", game });
    if (table[turn] === id) client.send({ type: "move", game, ply: moves.length / 2, square });
  };
  client.on("change", answer);
  answer();
}

/** Everything that `before` was told is still so, though the room may have got further. */
function expectNothingLost(before, after, history) {
  const game = before.table.result?.game ?? before.table.game;
  const stored = history.find(({ result }) => result.game === game) ?? after.table;
  expect(stored.moves.slice(0, before.table.moves.length)).toBe(before.table.moves);
  expect(after.table.game).toBeGreaterThanOrEqual(before.table.game);
  for (const [index, points] of pointsSeenBy(before).slice(0, 2).entries()) {
    expect(pointsSeenBy(after)[index]).toBeGreaterThanOrEqual(points);
  }
}

test("every move and point that anyone saw outlives the server", async ({
  server,
  room,
  guest,
}) => {
  test.setTimeout(60_000 + KILLS * 20_000);
  let players = [];
  for (const name of ["Asha", "Ravi"]) {
    players.push(await Client.join(room, name));
    await players.at(-1).ask({ type: "queue", join: true }, "table");
  }
  const watcher = await guest("Meera");
  const awarded = new Map();

  for (let kill = 0; kill < KILLS; kill++) {
    players.forEach(playFlatOut);
    await sleep(20 + Math.random() * 500);
    await server.killAndRestart();

    const before = players;
    await Promise.all(before.map((player) => player.until(() => player.closeCode)));
    players = [await rejoin(room, before[0]), await rejoin(room, before[1])];
    const { games } = await players[1].ask({ type: "history" }, "history");
    for (const player of before) expectNothingLost(player, players[1], games);
    for (const { result } of games) awarded.set(result.game, sum(Object.values(result.points)));
    expect(sum(pointsSeenBy(players[1]))).toBe(sum([...awarded.values()]));

    await expect(watcher.locator(".banner")).toBeHidden();
    await expect.poll(() => boardOf(watcher)).toBe(players[1].table.board);
  }
  console.log(`${KILLS} kills in ${players[1].table.game} games`);
});

test("after a restart in every phase, a page comes back with no tap and plays on", async ({
  server,
  phone,
}) => {
  // What takes a room from each phase to the next. Asha is Safed, on a bare socket.
  const steps = [
    ({ ravi }) => button(ravi, "I want to play!").click(),
    async ({ asha, ravi }) => {
      await asha.until(() => asha.table.phase === "ready");
      asha.send({ type: "ready", game: 1 });
      await button(ravi, "Ready").click();
      await expect(ravi.locator(".board.active")).toBeVisible();
    },
    async ({ asha, ravi }) => {
      await tapMoves([ravi], "f5");
      await asha.until(() => asha.table.moves);
      await asha.ask({ type: "resign", game: 1 }, "table");
    },
    async ({ asha, ravi }) => {
      await button(ravi, "Ready").click();
      await asha.until(() => asha.table.seats.safed.ready);
      expect(pointsSeenBy(asha)).toEqual([2, 20]);
    },
  ];
  const tabs = (await phone()).context();
  const tables = [];
  for (const taken of steps.keys()) {
    const room = await server.makeRoom();
    const asha = await Client.join(room, "Asha");
    await asha.ask({ type: "queue", join: true }, "table");
    const table = { room, asha, ravi: await enter(await tabs.newPage(), room, "Ravi") };
    for (const step of steps.slice(0, taken)) await step(table);
    tables.push(table);
  }

  await server.killAndRestart();
  for (const [taken, { room, asha: before, ravi }] of tables.entries()) {
    const asha = await rejoin(room, before);
    await asha.until(() => asha.room.people[1]?.online);
    await expect(ravi.locator(".banner, .hold")).toHaveCount(0);
    await steps[taken]({ asha, ravi });
    await asha.until(() => asha.table.phase !== "waiting");
  }
});
