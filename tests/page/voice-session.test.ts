// A stay in voice while the relay's service or the line to the room fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeCall } from "./support/call.ts";
import { RAVI } from "./support/room.ts";

const MINUTE = 60_000;
const RELAY = { urls: ["turn:relay.test"], username: "asha", credential: "first" };
const FAILED = { servers: [], refresh_ms: 2 * MINUTE, relay_failed: true };

const asksForRelays = (call) => call.commands.filter(({ type }) => type === "ice").length;

function joinRavi(context, ice) {
  const call = Object.assign(fakeCall(context), { ice });
  call.others = [{ id: RAVI, session: 7, mic: true }];
  call.join();
  return call;
}

test("a relay that is needed is asked for every five seconds, however often one taps", async (context) => {
  const call = joinRavi(context, { ...FAILED, relay_only: true });
  for (let taps = 0; taps < 30; taps++) {
    await call.pass(1000);
    call.session.retry();
  }
  assert.equal(call.session.diagnosis.value.fault, "relay");
  assert.ok([5, 6].includes(asksForRelays(call)));
  call.ice = { servers: [RELAY], refresh_ms: 60 * MINUTE, relay_only: true };
  await call.pass(6000);
  assert.equal(call.session.status.value, "connecting");
});

test("a failed renewal keeps the credentials until they are about to expire", async (context) => {
  const call = joinRavi(context, { servers: [RELAY], refresh_ms: 10_000, relay_only: true });
  await call.pass(1000);
  call.ice = { ...FAILED, refresh_ms: 10_000, relay_only: true };
  await call.pass(12_000);
  assert.deepEqual([asksForRelays(call), call.session.relays.usable.iceServers], [2, [RELAY]]);
  await call.pass(10_000);
  assert.equal(call.session.relays.state, "missing");
});

test("a relay that gives no address is blamed, and not the network", async (context) => {
  const call = joinRavi(context, { servers: [RELAY], refresh_ms: 60 * MINUTE });
  await call.pass(17_000);
  assert.equal(call.session.diagnosis.value.fault, "person");
  const sessions = [7, call.seat.session];
  call.tell({ type: "signal", from: RAVI, data: JSON.stringify({ v: 1, sessions }) });
  await call.pass(1000);
  assert.equal(call.session.diagnosis.value.fault, "relay");
});

test("leaving while the line is down gives the seat up on return", async (context) => {
  const call = fakeCall(context);
  call.join();
  await call.pass(500);
  call.disconnect();
  call.session.leave();
  assert.ok(call.seat);
  call.reconnect();
  assert.equal(call.seat, undefined);
});
