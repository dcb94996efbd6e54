// What the page offers about a person is what the room said, and nothing worked out here.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AskToBe } from "../../src/web/door/identity/EarlierSelf.tsx";
import { IdentityNotices } from "../../src/web/door/identity/IdentityNotices.tsx";
import { HostActions } from "../../src/web/host/HostActions.tsx";
import { HostNotices } from "../../src/web/host/HostNotices.tsx";
import { standingsOf } from "../../src/web/state/standings.ts";
import { ASHA, clientOf, NANI, person, RAVI, roomNotice, textsOf } from "./support/room.ts";

const absent = (more) => ({
  type: "room_change",
  people: [person(RAVI, "Nani", { online: false, ...more })],
});

test("the host's buttons are those that the room lists", () => {
  const offered = (you) =>
    textsOf(HostActions, clientOf(ASHA, { type: "you", ...you }), { id: NANI });
  assert.deepEqual(offered({}), []);
  assert.deepEqual(offered({ removable: [NANI], successors: [RAVI] }), ["Remove from room"]);
  assert.deepEqual(offered({ successors: [NANI] }), ["Make host"]);
});

test("a place can be asked for only if the room says so", () => {
  const offered = (more) =>
    textsOf(AskToBe, clientOf(NANI, absent(more)), { id: RAVI }).includes("Yes, that is me");
  assert.deepEqual([offered({}), offered({ claimable: true })], [false, true]);
});

test("a newcomer is asked about the namesakes that the room names", () => {
  const client = clientOf(NANI, absent({ points: 22 }));
  assert.deepEqual(textsOf(IdentityNotices, client), []);
  client.room.apply({ type: "you", namesakes: [RAVI] });
  assert.match(textsOf(IdentityNotices, client).join(), /Are you the earlier Nani \(22 points\)/);
});

test("places are the room's: equal points can differ, and no points have none", () => {
  const people = [
    person(1, "Asha"),
    person(2, "Ravi", { points: 20 }),
    person(3, "Nani", { points: 20 }),
    person(4, "Dev", { points: 20 }),
    person(5, "Pest", { points: 99, removed: true }),
    person(6, "Tara", { points: 2 }),
  ];
  const ranked = standingsOf(people, { best_first: [4, 2, 3, 6], level: [3] }, "total");
  assert.deepEqual(
    ranked.map(({ name, rank }) => `${name} ${rank}`),
    ["Dev 1", "Ravi 2", "Nani 2", "Tara 4", "Asha null"],
  );
});

test("only a browser's own request is shown as its own", () => {
  const claims = [{ id: 1, name: "Dev", person: RAVI, approvers: [ASHA] }];
  const asked = { type: "room_change", rest: roomNotice({ people: [], claims }) };
  assert.match(textsOf(HostNotices, clientOf(ASHA, asked))[0], /Is Dev really Ravi/);
  for (const notices of [HostNotices, IdentityNotices]) {
    assert.deepEqual(textsOf(notices, clientOf(NANI, asked)), []);
  }
  const own = { type: "you", claim: { id: 1, person: RAVI, asked: 1 } };
  assert.match(textsOf(IdentityNotices, clientOf(NANI, asked, own))[0], /We have asked the host/);
});
