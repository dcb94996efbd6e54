// What Asha is told, for each thing that can be wrong in a call.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "../../src/web/voice/diagnosis.ts";

const DIRECT = {};
const FORWARDED = { isForwarded: true, othersHaveFeeds: true };
const NO_FEEDS = { isForwarded: true };
const NO_RELAY = { relay: "failing" };
const RELAY_ONLY = { relay: "missing" };

// biome-ignore format: a table
const CASES = [
  ["alone", DIRECT, {}, "waiting"],
  ["every microphone is off", DIRECT, { ravi: "idle" }, "waiting"],
  ["all is well", DIRECT, { ravi: "connected", nani: "idle" }, "connected"],
  ["someone is joining", DIRECT, { ravi: "connected", nani: "connecting" }, "connecting"],
  ["the line to the room is down", { isInRoom: false }, { ravi: "blocked" }, "connecting"],
  ["a phone call has the microphone", { hasLostMicrophone: true }, { ravi: "connected" }, "connected microphone"],

  ["a phone dies in a call of two", DIRECT, { ravi: "silent" }, "waiting person ravi"],
  ["a phone dies beside one that works", DIRECT, { ravi: "connected", nani: "silent" }, "connected person nani"],
  ["a phone dies while the relay is failing", NO_RELAY, { ravi: "silent" }, "waiting person ravi"],
  ["the room has lost that person", { away: ["ravi"] }, { ravi: "blocked" }, "waiting person ravi"],
  ["one network of three blocks sound", DIRECT, { ravi: "connected", nani: "blocked" }, "connected person nani"],
  ["two cannot connect", DIRECT, { ravi: "blocked" }, "failed networks"],
  ["nobody can be connected to", DIRECT, { ravi: "blocked", nani: "blocked" }, "failed network"],

  ["the relay is needed and failing", NO_RELAY, { ravi: "blocked" }, "failed relay"],
  ["it is needed for one person", NO_RELAY, { ravi: "connected", nani: "blocked" }, "connected relay nani"],
  ["it is failing and not needed", NO_RELAY, { ravi: "connected" }, "connected"],
  ["all sound must use it", RELAY_ONLY, { ravi: "connecting" }, "failed relay"],
  ["a renewal fails while all are heard", RELAY_ONLY, { ravi: "connected" }, "connected"],

  ["the only open microphone dies", FORWARDED, { ravi: "silent" }, "waiting person ravi"],
  ["the other of two dies", FORWARDED, { asha: "connected", ravi: "silent" }, "connected person ravi"],
  ["no speaker's sound arrives", FORWARDED, { asha: "connected", ravi: "silent", nani: "silent" }, "failed forwarding"],
  ["two speakers have left", { ...FORWARDED, away: ["ravi", "nani"] }, { ravi: "silent", nani: "silent" }, "waiting person ravi nani"],
  ["the server is slow", FORWARDED, { ravi: "unserved" }, "failed forwarding"],
  ["it will not take my sound", FORWARDED, { asha: "unserved", ravi: "connected" }, "failed forwarding"],
  ["it will not add one speaker", FORWARDED, { ravi: "connected", nani: "unserved" }, "connected forwarding nani"],
  ["others reach it, and I cannot", FORWARDED, { asha: "blocked", ravi: "blocked" }, "failed network"],
  ["nor can I reach the relay", { ...FORWARDED, ...NO_RELAY }, { ravi: "blocked" }, "failed relay"],
  ["nobody reaches it", NO_FEEDS, { asha: "blocked", ravi: "silent" }, "failed forwarding"],
];

for (const [what, facts, paths, expected] of CASES) {
  test(`${what}: ${expected}`, () => {
    const usual = { me: "asha", isInRoom: true, relay: "fine", away: [] };
    const all = { ...usual, ...facts, paths: new Map(Object.entries(paths)) };
    const { status, fault = [], unreachable } = diagnose(all);
    assert.equal([status, fault, unreachable].flat().join(" "), expected);
  });
}
