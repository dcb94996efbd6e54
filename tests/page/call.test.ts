// When a direct call starts over, on a phone so busy that each step takes many seconds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Call } from "../../src/web/voice/direct/call.ts";
import { fakeNetwork } from "./support/network.ts";

function dial(context, stepMs) {
  const network = fakeNetwork(context);
  const [connections, sent] = [[], []];
  const step = () => new Promise((resolve) => setTimeout(resolve, stepMs));
  globalThis.RTCPeerConnection = class {
    connectionState = "new";
    localDescription = { sdp: "v=0" };
    setLocalDescription = step;
    setRemoteDescription = step;
    getSenders = () => [];
    constructor() {
      connections.push(this);
    }
    addTransceiver() {}
    close() {}
  };
  const call = new Call({
    calling: true,
    relays: { whenUsable: async () => ({}), connect: () => new RTCPeerConnection() },
    send: (message) => sent.push(message),
  });
  call.maintain(true, null);
  setInterval(() => call.maintain(true, null), 1000);
  return { network, call, connections, sent };
}

test("a try that is still advancing is kept, even if the other end asks again", async (context) => {
  const { network, call, connections, sent } = dial(context, 12_000);
  await network.pass(8000);
  call.receive({ again: true });
  await network.pass(12_000);
  call.receive({ attempt: sent[0].attempt, answer: "v=0" });
  await network.pass(20_000);
  assert.equal(connections.length, 1);
  await network.pass(4000);
  assert.equal(connections.length, 2);
});

test("an offer that gets no answer is made again after about ten seconds", async (context) => {
  const { network, sent } = dial(context, 50);
  await network.pass(9000);
  assert.equal(sent.length, 1);
  await network.pass(3000);
  assert.equal(sent.length, 2);
});

test("a page that answers and cannot be reached is told from one that has died", async (context) => {
  const { network, call, sent } = dial(context, 50);
  await network.pass(17_000);
  assert.equal(call.status, "silent");
  call.receive({ attempt: sent.at(-1).attempt, answer: "v=0" });
  assert.equal(call.status, "blocked");
  await network.pass(60_000);
  assert.equal(call.status, "silent");
});
