// A server that stands still, and a room that nothing wakes. `PAUSE_MS=70000` makes a longer pause.

import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../support/client.ts";
import { launch } from "../support/killable.ts";
import { startLightPages } from "../support/light-pages.ts";
import { expect, probe, test, UNHURRIED } from "../support/probe.ts";
import { makeRoom } from "../support/server.ts";

/** Long enough for a page that pings seldom to notice. */
const PAUSE_MS = Number(process.env.PAUSE_MS ?? 25_000);
/** Each runs out during the pause. The rate limits are on. */
const SHORT_CLOCKS = { MOVE_MS: "12000", HOLD_MS: "12000", READY_MS: "12000" };

async function seatTwo(pages, room) {
  return [await pages.queue(room), await pages.queue(room)];
}

async function startGame(pages, players) {
  await pages.expectTable(players[0], { phase: "ready" });
  for (const page of players) await pages.ask("send", page, { type: "ready", game: 1 });
  for (const page of players) await pages.expectTable(page, { phase: "playing" });
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("a paused server costs 100 pages behind one address nothing", async ({}, info) => {
  test.setTimeout(PAUSE_MS + 120_000);
  const server = await launch(SHORT_CLOCKS, info.outputPath());
  const pages = await startLightPages(server.url);
  try {
    const [full, held, called] = await Promise.all([1, 2, 3].map(() => makeRoom(server.url)));
    const players = await seatTwo(pages, full);
    for (let count = 2; count < 100; count++) await pages.ask("open", full.code);
    const [stayer, dropper] = await seatTwo(pages, held);
    const [early, late] = await seatTwo(pages, called);
    const allAre = (status) => async () =>
      (await pages.ask("lines")).every((line) => line.status === status);
    await expect.poll(allAre("up")).toBe(true);

    await startGame(pages, players);
    await startGame(pages, [stayer, dropper]);
    await pages.ask("hangUp", dropper);
    await pages.expectTable(stayer, { seats: { kaala: { held_ms: expect.any(Number) } } });
    await pages.ask("send", early, { type: "ready", game: 1 });
    await pages.queue(called);
    await pages.expectTable(late, { ms_left: expect.any(Number) });

    const socketsBefore = await pages.ask("roomSockets");
    server.signal("SIGSTOP");
    await pages.ask("send", players[1], { type: "move", game: 1, ply: 0, square: "f5" });
    await pages.ask("send", late, { type: "ready", game: 1 });
    await pages.ask("comeBack", dropper);
    await sleep(PAUSE_MS);
    expect(await allAre("down")()).toBe(true);
    server.signal("SIGCONT");
    const resumed = Date.now();

    await expect.poll(allAre("up")).toBe(true);
    const lines = await pages.ask("lines");
    const waits = lines.slice(0, 100).map(({ since }) => since - resumed);
    const [slowerPlayer, watchers] = [Math.max(...waits.slice(0, 2)), waits.slice(2)];
    const sockets = (await pages.ask("roomSockets")) - socketsBefore;
    console.log(`players back in ${slowerPlayer} ms, all in ${Math.max(...waits)} ms`, { sockets });
    expect(watchers.filter((ms) => ms < slowerPlayer).length).toBeLessThan(watchers.length / 2);
    expect(sockets).toBeLessThan(2 * lines.length);

    expect(await pages.ask("table", players[1])).toMatchObject({ moves: "f5", result: null });
    expect((await pages.ask("table", players[1])).auto).toBeUndefined();
    await pages.expectTable(dropper, { game: 1, phase: "playing", result: null });
    await pages.expectTable(late, { game: 1, phase: "playing", kaala: 2, safed: 1 });
  } finally {
    pages.stop();
    await server.kill();
  }
});

test.describe("in a room that no alarm wakes", () => {
  test.use({ vars: { ...UNHURRIED, MOVE_MS: "3000", RATE_LIMITS: "on" } });

  test("a page's look moves the clock on and finds a dead phone, and a mute socket is closed", async ({
    server,
  }) => {
    const pages = await startLightPages(server.url);
    const [late, idle, empty] = await Promise.all([1, 2, 3].map(server.makeRoom));
    const opened = Date.now();
    const mute = await Client.open(empty);
    const closedAfter = mute.until(() => mute.closeCode).then(() => Date.now() - opened);

    const dead = await Client.join(idle, "Dead", { pingMs: 0 });
    await dead.ask({ type: "queue", join: true }, "table");
    const waiting = await pages.queue(idle);

    const players = await seatTwo(pages, late);
    await startGame(pages, players);
    await probe(late, { alarm: Date.now() + 600_000 });
    await pages.expectTable(players[0], { auto: expect.any(String) });

    await pages.expectTable(waiting, { seats: { safed: { held_ms: expect.any(Number) } } });
    pages.stop();
    // Nothing but its own timer wakes that room, and this socket never stopped sending `ping`.
    expect(await closedAfter).toBeGreaterThanOrEqual(15_000);
    expect([await closedAfter, mute.closeCode]).toEqual([expect.closeTo(15_000, -4), 4408]);
  });
});
