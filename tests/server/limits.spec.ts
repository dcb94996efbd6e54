// The limits that depend on the runtime. tests/room covers the rest on a fake clock.

import { Client, newToken, playMoves } from "../support/client.ts";
import { endOf, pointsSeenBy, refusalsTo, twoPlaying, WIPEOUT } from "../support/games.ts";
import { expect, probe, test, UNHURRIED } from "../support/probe.ts";
import { MEASURED, startServer } from "../support/server.ts";

test.use({ vars: { ...UNHURRIED, RATE_LIMITS: "on" } });

// Cloudflare sets this header itself. Here it only names a counter; nothing is sent to the address.
const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

/** Counters start afresh each minute of the clock, so up to twice the limit may get through. */
async function expectLimit(limit, request) {
  let allowed = 0;
  let response = await request(allowed);
  while (response.status !== 429 && allowed <= 2 * limit) response = await request(++allowed);
  expect(allowed).toBeGreaterThanOrEqual(limit);
  expect([response.status, response.headers.get("Retry-After")]).toEqual([429, "60"]);
}

test("an oversized or binary frame is refused and then closed", async ({ room }) => {
  for (const [frame, ending] of [
    ["x".repeat(16 * 1024 + 1), ["too_large", 1009]],
    ["क".repeat(6000), ["too_large", 1009]],
    ["x".repeat(5_000_000), ["too_large", 1009]],
    [Buffer.from("{}"), ["binary", 1003]],
  ]) {
    const client = await Client.join(room, "Asha");
    client.socket.send(frame);
    expect(await endOf(client)).toEqual(ending);
  }
});

test("the largest frames that the runtime allows never enter the memory that rooms share", async () => {
  const server = await startServer(UNHURRIED, { wrappers: MEASURED });
  const room = await server.makeRoom();
  for (const [frame, refusal] of [
    [`क${"x".repeat(30_000_000)}`, "too_large"],
    [Buffer.alloc(30_000_000), "binary"],
  ]) {
    const client = await Client.join(room, "Asha");
    client.socket.send(frame);
    expect((await endOf(client))[0]).toBe(refusal);
  }
  const [bytes] = await (await fetch(`${server.url}/memory`)).json();
  await server.stop();
  expect(bytes).toBeLessThan(3_000_000);
});

test("a room that wakes again and again takes no more of that memory", async () => {
  const server = await startServer(UNHURRIED, { wrappers: MEASURED });
  const room = await server.makeRoom();
  for (let guests = 0; guests < 90; guests++) await (await Client.join(room, "Asha")).close();
  const get = async (path) => (await fetch(server.url + path)).text();
  const bytesAfterWaking = async (times) => {
    for (let woken = 0; woken < times; woken++) {
      await server.evict(room.code);
      await get("/later");
      await get(`/api/rooms/${room.code}/door`);
    }
    return JSON.parse(await get("/memory"))[0];
  };
  const [early, late] = [await bytesAfterWaking(5), await bytesAfterWaking(60)];
  await server.stop();
  expect(late - early).toBeLessThan(200_000);
});

test("100 people behind one address join one room, and the next finds it full", async ({
  room,
}) => {
  const home = from("192.0.2.1");
  const arrive = async (_, index) => {
    expect((await fetch(`${room.url}/api/rooms/${room.code}`, home)).status).toBe(200);
    return Client.join(room, `Guest ${index}`, home);
  };
  const crowd = await Promise.all(Array.from({ length: 100 }, arrive));
  for (const guest of crowd) await guest.until(() => guest.room.people.length === 100);

  const extra = await Client.open(room, home);
  extra.send({ type: "hello", v: 1, token: newToken(), name: "Late" });
  expect(await endOf(extra)).toEqual(["room_full", 4409]);
  await Promise.all(crowd.map((guest) => guest.close()));
});

test("one address makes 60 rooms a minute, and a whole IPv6 /64 is one address", async ({
  server,
}) => {
  const make = (address) => fetch(`${server.url}/api/rooms`, { method: "POST", ...from(address) });
  await expectLimit(60, (count) => make(`2001:db8::${count}`));
  expect((await make("2001:db8:1::1")).status).toBe(201);
});

test("one address tries 600 codes a minute, by lookup or by socket", async ({ server, room }) => {
  const guesser = from("192.0.2.2");
  // Tried again if the minute turns between the two.
  await expect(async () => {
    await expectLimit(600, () => fetch(`${server.url}/api/rooms/AAAAAAAA`, guesser));
    await expect(Client.open(room, guesser)).rejects.toThrow("429");
  }).toPass();
  await Client.join(room, "Neighbour", from("192.0.2.3"));
});

test("a guest who uses up an address's visits keeps out nobody whom the room knows", async ({
  server,
  room,
}) => {
  test.slow();
  /** A phone at this address, with the cookies that the server gives it. */
  async function phoneAt({ headers }, token, people) {
    const keeping = { method: "POST", headers: { "Browser-Token": token }, body: people };
    const cookies = (await fetch(`${server.url}/api/token`, keeping)).headers.getSetCookie();
    const sent = cookies.filter((one) => one.includes("Path=/api/rooms;"));
    return { headers: { ...headers, Cookie: sent.map((one) => one.split(";")[0]).join("; ") } };
  }
  const door = (phone, code = room.code) => fetch(`${server.url}/api/rooms/${code}/door`, phone);
  const [host, removed] = [await Client.join(room, "Asha"), await Client.join(room, "Chitra")];
  host.send({ type: "remove", person: removed.id });
  await removed.until(() => removed.closeCode);
  const shared = JSON.stringify([{ profile: 2, token: host.token, name: "Asha" }]);

  // If the minute turns half-way, it is tried again with a new address and a new guest.
  let tries = 0;
  await expect(async () => {
    const school = from(`198.51.100.${++tries}`);
    const flooder = await phoneAt(school, (await Client.join(room, "Bala")).token);
    await expectLimit(600, () => door(school));
    await expectLimit(600, () => door(flooder));
    for (const [token, people] of [[host.token], [newToken(), shared]]) {
      const known = await phoneAt(school, token, people);
      expect((await door(known)).status).toBe(200);
      await (await Client.open(room, known)).close();
      expect((await door(known, "AAAAAAAA")).status).toBe(429);
    }
    for (const token of [newToken(), removed.token]) {
      await expect(Client.open(room, await phoneAt(school, token))).rejects.toThrow("429");
    }
  }).toPass();
});

test("a flooder is slowed, then cut off, writes little and stops no game", async ({ room }) => {
  const players = await twoPlaying(room);
  const flooder = await Client.join(room, "Flooder");
  const before = (await probe(room)).calls.put;
  for (let count = 0; count < 5000; count++) flooder.send({ type: "rename", name: `F${count}` });
  await playMoves(players, WIPEOUT);

  expect((await endOf(flooder)).slice(-3)).toEqual(["rate_limited", "flooding", 1008]);
  expect(pointsSeenBy(players[0]).slice(0, 2)).toEqual([2, 25]);
  expect(players.flatMap(refusalsTo)).toEqual([]);
  // A burst of 60, the game's 10, and a few refills on a slow machine.
  expect((await probe(room)).calls.put - before).toBeLessThan(90);
});
