// What docs/protocol.md promises to outside clients.

import { Client, newToken } from "../support/client.ts";
import { endOf, rejoin, twoPlaying } from "../support/games.ts";
import { expect, probe, test } from "../support/probe.ts";

test("a new room has a random code, and fetching its page joins nobody", async ({
  server,
  room,
}) => {
  expect(room.code).toMatch(/^[0-9A-HJKMNP-TV-Z]{8}$/);
  expect((await server.makeRoom()).code).not.toBe(room.code);
  expect((await fetch(room.link)).status).toBe(200);

  const asha = await Client.join(room, "Asha", { lean: false });
  expect(asha.messages).toMatchObject([
    { type: "welcome", you: 1 },
    {
      type: "room",
      host: 1,
      queue: [],
      people: [{ id: 1, name: "Asha", points: 0, online: true }],
    },
    { type: "table", game: 1, phase: "waiting", kaala: null, safed: null, result: null },
  ]);
});

test("a code is read as people type it", async ({ server }) => {
  let room = await server.makeRoom();
  while (!/0.*1|1.*0/.test(room.code)) room = await server.makeRoom();
  const asha = await Client.join(room, "Asha");
  for (const typed of [
    room.code.toLowerCase(),
    ` ${room.code.slice(0, 4)} - ${room.code.slice(4)} `,
    room.code.replaceAll("0", "O").replaceAll("1", "I"),
    room.code.replaceAll("0", "o").replaceAll("1", "l"),
    room.code.replaceAll("0", "०").replaceAll("1", "१"),
  ]) {
    const code = encodeURIComponent(typed);
    expect((await rejoin({ ...room, code }, asha)).room).toEqual(asha.room);
    expect(await (await fetch(`${room.url}/api/rooms/${code}`)).json()).toEqual({
      code: room.code,
    });
  }
});

test("a room that does not exist is refused, and knocking stores nothing", async ({ server }) => {
  for (const code of ["AAAAAAAA", "short", "%E0%A4", "A".repeat(2000)]) {
    expect(await endOf(await Client.open({ url: server.url, code }))).toEqual([
      "no_such_room",
      4404,
    ]);
  }
  const { records, alarm } = await probe({ url: server.url, code: "AAAAAAAA" });
  expect({ records, alarm }).toEqual({ records: {}, alarm: null });
});

test("every other request gets a status that says why", async ({ room }) => {
  for (const [method, path, status] of [
    ["GET", "/api/health", 200],
    ["GET", "/api/rooms", 405],
    ["GET", "/api/rooms/AAAAAAAA", 404],
    ["GET", "/api/rooms/short", 400],
    ["GET", `/api/rooms/${room.code}/ws`, 426],
    ["DELETE", `/api/rooms/${room.code}`, 404],
    ["GET", "/api/nothing", 404],
    ["GET", "/nothing", 404],
  ]) {
    expect((await fetch(room.url + path, { method })).status, `${method} ${path}`).toBe(status);
  }
});

test("ping is answered with pong without waking the room", async ({ server, room }) => {
  const asha = await Client.join(room, "Asha");
  await server.evict(room.code);
  const { calls } = await probe(room);
  await asha.ask("ping", "pong");
  expect((await probe(room)).calls).toEqual(calls);
});

test("a bad command gets one refusal, to its sender alone, and changes nothing", async ({
  room,
}) => {
  const [safed, kaala] = await twoPlaying(room);
  const { records } = await probe(room);
  const told = (client) => client.messages.filter(({ type }) => type !== "pong").length;
  const before = [safed, kaala].map(told);
  const refusals = [
    ["not json", "bad_message"],
    ["x".repeat(16 * 1024), "bad_message"],
    [{ type: "move", game: 1, ply: 0, square: "a1" }, "illegal_move"],
    [{ type: "move", game: 1, ply: 2, square: "f5" }, "stale"],
    [{ type: "settings", dots: false }, "not_host"],
  ];
  for (const [command, reason] of refusals) {
    expect(await kaala.ask(command, "refused")).toEqual({ type: "refused", reason });
  }
  expect((await probe(room)).records).toEqual(records);
  await kaala.move("f5");
  await safed.until(() => safed.table.moves);
  expect([safed, kaala].map(told)).toEqual([before[0] + 1, before[1] + refusals.length + 1]);
});

test("a page of another protocol version is told to reload", async ({ room }) => {
  const page = await Client.open(room);
  for (const v of [0, 2]) {
    const hello = { type: "hello", v, token: newToken(), name: "Asha" };
    expect((await page.ask(hello, "refused")).reason).toBe("reload");
  }
});
