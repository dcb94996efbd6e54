// How soon the connection notices a bad network and recovers, on a clock that cannot be slow.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Line } from "../../src/web/wire/line.ts";
import { openEarly } from "../../src/web/wire/sockets.ts";
import { fakeNetwork } from "./support/network.ts";

const ADDRESS = "ws://127.0.0.1/ws";
const NOTICED_WITHIN_MS = 10_000;
const BACK_WITHIN_MS = 2000;

async function connected(context, patienceMs = 0, network = fakeNetwork(context)) {
  const line = new Line(ADDRESS, {
    opened: () => line.established(),
    received() {},
    patienceMs: () => patienceMs,
  });
  line.start();
  await network.pass(1000);
  assert.equal(line.status.value, "up");
  return { network, line };
}

const showPage = () => document.dispatchEvent(new Event("visibilitychange"));

test("a quiet line stays up on one socket", async (context) => {
  const { network, line } = await connected(context);
  await network.pass(60_000);
  assert.deepEqual([line.status.value, network.sockets.length, network.requests], ["up", 1, 0]);
});

for (const [state, afterMs, sockets] of [
  ["up", 0, 1],
  ["up", 1000, 1],
  ["refusing", 1000, 2],
]) {
  test(`a socket opened ${afterMs} ms early on a network that was ${state}`, async (context) => {
    const network = Object.assign(fakeNetwork(context), { state });
    openEarly(ADDRESS);
    await network.pass(afterMs);
    network.state = "up";
    await connected(context, 0, network);
    assert.equal(network.sockets.length, sockets);
  });
}

for (const afterMs of [0, 1500, 3000, 3200]) {
  test(`silence ${afterMs} ms into a heartbeat is noticed within 10 s`, async (context) => {
    const { network, line } = await connected(context);
    await network.pass(afterMs);
    network.state = "silent";
    network.swallow();
    await network.pass(NOTICED_WITHIN_MS);
    assert.equal(line.status.value, "down");
  });
}

for (const fault of ["refusing", "silent"]) {
  for (const outageMs of [9000, 20_300, 120_600]) {
    test(`after ${outageMs} ms of a ${fault} network it is back within 2 s`, async (context) => {
      const { network, line } = await connected(context);
      network.swallow();
      network.state = fault;
      await network.pass(outageMs);
      assert.equal(line.status.value, "down");
      network.state = "up";
      await network.pass(BACK_WITHIN_MS);
      assert.equal(line.status.value, "up");
    });
  }
}

test("a page shown again replaces a dead socket within 2 s", async (context) => {
  const { network, line } = await connected(context);
  network.swallow();
  showPage();
  await network.pass(BACK_WITHIN_MS);
  assert.equal(line.status.value, "up");
  assert.notEqual(network.socket, network.sockets[0]);
});

test("a phone that slept reconnects, since its countdowns stood still", async (context) => {
  const { network } = await connected(context);
  network.sleptMs = 5000;
  showPage();
  await network.pass(200);
  assert.equal(network.socket, network.sockets[1]);
});

test("what could not be sent is never sent later", async (context) => {
  const { network, line } = await connected(context);
  network.cut();
  assert.equal(line.send('{"type":"move"}'), false);
  network.state = "up";
  await network.pass(BACK_WITHIN_MS);
  assert.deepEqual(network.socket.sent, []);
});

test("a failing server is named, and asked at most four times a minute", async (context) => {
  const { network, line } = await connected(context);
  network.cut();
  network.state = "capped";
  await network.pass(90_000);
  assert.equal(line.status.value, "server_trouble");
  const before = network.requests;
  await network.pass(60_000);
  const tries = network.requests - before;
  assert.ok(tries >= 1 && tries <= 4, `${tries} tries`);
  network.state = "up";
  await network.pass(31_000);
  assert.equal(line.status.value, "up");
});

test("a line that was stopped stays down", async (context) => {
  const { network, line } = await connected(context);
  line.stop();
  showPage();
  await network.pass(30_000);
  assert.deepEqual([network.socket, network.requests], [undefined, 0]);
});

for (const [who, patienceMs, notYetMs] of [
  ["a player", 0, 0],
  ["a watcher in a crowd", 3000, 1400],
]) {
  test(`after a server's pause ${who} needs one new socket, and never drops`, async (context) => {
    const { network, line } = await connected(context, patienceMs);
    const first = network.socket;
    network.swallow();
    network.state = "silent";
    await network.pass(70_000);
    network.state = "up";
    first.onmessage({ data: "pong" });
    await network.pass(notYetMs);
    assert.deepEqual([line.status.value, network.socket], ["down", first]);
    await network.pass(patienceMs - notYetMs + 200);
    assert.equal(line.status.value, "up");
    const toTheRoom = network.sockets.filter(({ url }) => url.endsWith("/ws"));
    assert.deepEqual(
      toTheRoom.map(({ readyState }) => readyState),
      [3, 1],
    );
  });
}

test("a socket that answers again carries taps while the new one waits its turn", async (context) => {
  const { network, line } = await connected(context);
  const first = network.socket;
  network.swallow();
  network.state = "silent";
  await network.pass(16_000);
  assert.equal(line.send("{}"), false);
  first.onmessage({ data: "pong" });
  await network.pass(100);
  assert.deepEqual([line.status.value, line.send("{}"), first.sent], ["up", true, [{}]]);
});
