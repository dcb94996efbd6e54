// A room across releases, and at the end of its life.

import { readFileSync } from "node:fs";
import { Client, playMoves } from "../support/client.ts";
import { endOf, rejoin, twoPlaying } from "../support/games.ts";
import { expect, probe, test } from "../support/probe.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

test("a game stored by version 1 is taken up where it stopped", async ({ server, room }) => {
  const { table, mandli } = JSON.parse(
    readFileSync("tests/fixtures/rooms/v1-playing.json", "utf8"),
  );
  mandli.state.used_at = Date.now();
  await probe(room, { records: { table: JSON.stringify(table), mandli: JSON.stringify(mandli) } });
  await server.evict(room.code);

  const safed = await rejoin(room, mandli.state.people[1]);
  expect(safed.table).toMatchObject({ game: 2, phase: "playing", moves: table.state.game });
  await safed.move(safed.table.legal[0]);
});

for (const [kind, table] of [
  ["newer", '{"v":99,"state":{}}'],
  ["cut short", '{"v":1,"sta'],
  ["not text", { v: 1 }],
]) {
  test(`a room whose stored form is ${kind} is refused and left alone`, async ({
    server,
    room,
  }) => {
    const [safed, kaala] = await twoPlaying(room);
    const readable = (await probe(room)).records;
    const { records } = await probe(room, { records: { table } });
    await server.evict(room.code);

    kaala.send({ type: "resign", game: 1 });
    for (const client of [kaala, safed, await Client.open(room)]) {
      expect(await endOf(client)).toEqual(["room_unreadable", 4500]);
    }
    await probe(room, { alarm: Date.now() });
    await expect
      .poll(async () => (await probe(room)).alarm)
      .toBeGreaterThan(Date.now() + DAY_MS / 2);
    expect((await probe(room)).records).toEqual(records);

    // As when the release that can read it is deployed again.
    await probe(room, { records: readable });
    expect((await rejoin(room, kaala)).table.phase).toBe("playing");
  });
}

for (const [release, fixture, memo] of [
  ["1878fce", "v1-playing", null],
  ["694cea2", "v2-playing", [0, 0, 0, 0, 0]],
]) {
  test(`a socket that ${release} accepted plays on`, async ({ server, room }) => {
    const safed = await Client.join(room, "Safed");
    const stored = readFileSync(`tests/fixtures/rooms/${fixture}.json`, "utf8");
    const records = Object.entries(JSON.parse(stored)).map(([key, one]) => [
      key,
      JSON.stringify(one),
    ]);
    // In both fixtures the connection 2 is Safed's.
    const attachment = { v: 1, id: 2, memo };
    await probe(room, { records: Object.fromEntries(records), attachment });
    await server.evict(room.code);
    safed.send({ type: "resign", game: 2 });
    await safed.until(() => safed.table?.result);
    expect(safed.table.result).toMatchObject({ game: 2, reason: "resign", winner: "kaala" });
  });
}

test("a socket from another release is asked to reconnect, and loses nothing", async ({
  server,
  room,
}) => {
  const players = await twoPlaying(room);
  await playMoves(players, "f5");
  await probe(room, { attachment: { v: 2 } });
  await server.evict(room.code);

  players[0].send({ type: "resign", game: 1 });
  expect(await Promise.all(players.map(endOf))).toEqual([[1012], [1012]]);
  const back = [await rejoin(room, players[0]), await rejoin(room, players[1])];
  await playMoves(back, "d6");
  expect(back[1].table.moves).toBe("f5d6");
});

test("30 days after its last use, a room's data and alarm are deleted", async ({
  server,
  room,
}) => {
  const { alarm } = await probe(room);
  expect((alarm - Date.now()) / DAY_MS).toBeCloseTo(30, 2);
  await (await Client.join(room, "Asha")).close();

  const { records } = await probe(room);
  for (const [key, json] of Object.entries(records)) {
    records[key] = json.replace(/(?<="used_at":)\d+/g, (usedAt) => usedAt - 30 * DAY_MS);
  }
  await probe(room, { records });
  await server.evict(room.code);
  await probe(room, { alarm: Date.now() });

  await expect.poll(async () => (await probe(room)).records).toEqual({});
  expect(await endOf(await Client.open(room))).toEqual(["no_such_room", 4404]);
  const after = await probe(room);
  expect([after.records, after.alarm]).toEqual([{}, null]);
});
