// The targets of docs/performance.md that are counts, and so the same on any machine.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Client, playMoves, squaresOf } from "../support/client.ts";
import { twoPlaying, WIPEOUT } from "../support/games.ts";
import { expect, probe, test, UNHURRIED } from "../support/probe.ts";

// As in production, since an allowance that was stored would cost a row.
test.use({ vars: { ...UNHURRIED, RATE_LIMITS: "on" } });

async function rowsWritten(room) {
  const { put, setAlarm } = (await probe(room)).calls;
  return put + setAlarm;
}

test("the Worker is within the 64 MiB that Cloudflare allows", () => {
  const files = ["index.js", "index_bg.wasm"].map((name) => readFileSync(`build/worker/${name}`));
  expect(Buffer.concat(files).length).toBeLessThanOrEqual(64 * 2 ** 20);
});

test("the engine's module is at most 300 kB gzipped", () => {
  const modules = readdirSync("public/assets").filter((name) => name.endsWith(".wasm"));
  expect(modules).toHaveLength(1);
  expect(gzipSync(readFileSync(`public/assets/${modules[0]}`)).length).toBeLessThanOrEqual(300_000);
});

test("an idle room sleeps through pings, with no alarm for weeks", async ({ server, room }) => {
  const people = [await Client.join(room, "Asha"), await Client.join(room, "Ravi")];
  const [rows, { wakes }] = [await rowsWritten(room), await probe(room)];
  for (const person of people) {
    // Eviction also fails if the room holds a timer, or anything else that stops hibernation.
    await server.evict(room.code);
    await person.ask("ping", "pong");
    await probe(room);
  }
  const after = await probe(room);
  expect(after.wakes).toBe(wakes + people.length);
  expect(after.calls.list, "times that the room was loaded").toBe(1);
  expect(await rowsWritten(room)).toBe(rows);
  expect((after.alarm - Date.now()) / 86_400_000).toBeGreaterThan(29);
});

test("reactions and signals write nothing, even if they wake the room", async ({
  server,
  room,
}) => {
  const [asha, ravi] = await twoPlaying(room);
  for (const one of [asha, ravi]) one.send({ type: "voice_join", session: 1, mic: true });
  await asha.until(() => asha.voice?.members.length === 2);
  const rows = await rowsWritten(room);
  for (const data of ["awake", "asleep"]) {
    if (data === "asleep") await server.evict(room.code);
    asha.send({ type: "signal", to: ravi.id, data });
    await ravi.until(() => ravi.messages.some((message) => message.data === data));
    await asha.ask({ type: "react", reaction: "wah" }, "reaction");
  }
  expect(await rowsWritten(room)).toBe(rows);
});

test("a move writes one row, and leaves the earlier alarm alone", async ({ room }) => {
  const players = await twoPlaying(room);
  const rows = await rowsWritten(room);
  await playMoves(players, WIPEOUT.slice(0, -2));
  expect(await rowsWritten(room)).toBe(rows + squaresOf(WIPEOUT).length - 1);
});

test("a move sends a watcher the same bytes among 100 people as among 8", async ({ server }) => {
  const bytesOfAMove = async (people) => {
    const room = await server.makeRoom();
    const players = await twoPlaying(room);
    const watchers = [];
    while (watchers.length < people - 2) watchers.push(await Client.join(room, "Guest"));
    const [watcher] = watchers;
    await watcher.until(() => watcher.room.people.length === people);
    const from = watcher.messages.length;
    await playMoves(players, "f5");
    await watcher.until(() => watcher.table.moves);
    await Promise.all([...players, ...watchers].map((person) => person.close()));
    const sent = watcher.messages.slice(from, watcher.messages.findIndex(({ moves }) => moves) + 1);
    return JSON.stringify(sent.filter(({ type }) => type !== "pong")).length;
  };
  const amongFew = await bytesOfAMove(8);
  expect(amongFew).toBeLessThan(400);
  expect(await bytesOfAMove(100)).toBe(amongFew);
});
