import { Client, playMoves } from "../support/client.ts";
import { expect, test } from "../support/fixtures.ts";
import { endOf, twoPlaying, WIPEOUT } from "../support/games.ts";

test("other sites' pages can neither make a room nor open one", async ({ room }) => {
  const make = (Origin) => fetch(`${room.url}/api/rooms`, { method: "POST", headers: { Origin } });
  for (const origin of [
    "https://other.test",
    `${room.url}.other.test`,
    "http://127.0.0.1",
    "null",
  ]) {
    expect((await make(origin)).status, origin).toBe(403);
    await expect(Client.open(room, { origin })).rejects.toThrow("403");
  }
  expect((await make(room.url)).status).toBe(201);
  await Client.join(room, "Asha", { origin: room.url });
});

test("no token, name or code is logged, and no token is sent", async ({ server, room }) => {
  const players = await twoPlaying(room);
  await players[0].ask(`{"type":"hello","token":"${players[0].token}"`, "refused");
  const logged = server.logs.length;
  await playMoves(players, WIPEOUT);
  await players[0].ask({ type: "history" }, "history");
  await expect.poll(() => server.logs.slice(logged).join()).toContain("game_ended");

  const sent = JSON.stringify(players.map((player) => player.messages));
  for (const { token, name } of players) {
    expect(sent).not.toContain(token);
    for (const secret of [token, name, room.code]) expect(server.logs.join()).not.toContain(secret);
  }
});

test("a removed person cannot return with the same token", async ({ server, room }) => {
  const host = await Client.join(room, "Asha");
  const guest = await Client.join(room, "Ravi");
  host.send({ type: "remove", person: guest.id });
  expect(await endOf(guest)).toEqual(["removed", 4403]);

  await server.evict(room.code);
  const again = await Client.open(room);
  again.send({ type: "hello", v: 1, token: guest.token, name: "Not Ravi" });
  expect(await endOf(again)).toEqual(["removed", 4403]);
});

test.describe("with a bad variable", () => {
  test.use({ vars: { MOVE_MS: "20s" } });

  test("the server names it instead of making rooms", async ({ server }) => {
    const response = await fetch(`${server.url}/api/rooms`, { method: "POST" });
    expect([response.status, await response.text()]).toEqual([
      500,
      expect.stringMatching(/^MOVE_MS/),
    ]);
  });
});

test("names and codes are normalised, by the runtime's own tables", async ({ room }) => {
  const zoe = await Client.join(room, "Zoe\u0308 \u0958");
  expect(zoe.room.people[0].name).toBe("Zo\u00eb \u0915\u093c");
  const wide = room.code.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
  expect(await (await fetch(`${room.url}/api/rooms/${wide}`)).json()).toEqual({ code: room.code });
});

test("a name in any script is sent as ASCII, and reads back whole from storage", async ({
  server,
  room,
}) => {
  const name = 'नानी "é" 👵🏽';
  const watcher = await Client.join(room, "Asha");
  const frames = [];
  watcher.socket.on("message", (frame) => frames.push(String(frame)));
  await Client.join(room, name);
  await watcher.until(() => watcher.room.people[1]);
  expect(frames.join()).toMatch(/^[ -~]+$/);
  await server.evict(room.code);
  expect((await Client.join(room, "Ravi")).room.people[1].name).toBe(name);
});
