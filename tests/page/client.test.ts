// Getting into a room, and following what it says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followRoom } from "../../src/web/app/follow-room.ts";
import { RoomClient } from "../../src/web/state/client.ts";
import { visitTo } from "../../src/web/state/visits.ts";
import { Toast } from "../../src/web/ui/Toast.tsx";
import { Leg } from "../../src/web/voice/forwarded/leg.ts";
import { FINAL_REFUSALS } from "../../src/web/wire/limits.ts";
import { fakeNetwork } from "./support/network.ts";
import {
  ASHA,
  NANI,
  person,
  RAVI,
  roomNotice,
  SETTINGS,
  tableNotice,
  textsOf,
} from "./support/room.ts";

const CODE = "7K3MQ9XD";
const WELCOME = [{ type: "welcome", you: ASHA }, roomNotice(), tableNotice()];

async function joining(context) {
  localStorage.clear();
  const network = fakeNetwork(context);
  const client = new RoomClient(CODE);
  client.enter({ name: "asha" });
  await network.pass(400);
  return { network, client };
}

async function inside(context) {
  const { network, client } = await joining(context);
  network.socket.tell(...WELCOME);
  return { network, client };
}

test("it asks for the lean stream, and is inside once it has a table", async (context) => {
  const { network, client } = await joining(context);
  assert.partialDeepStrictEqual(network.socket.sent, [
    { type: "hello", v: 1, name: "asha", lean: true },
  ]);
  network.socket.tell(...WELCOME.slice(0, 2));
  assert.equal(client.admission.value.at, "joining");
  network.socket.tell(WELCOME[2]);
  assert.equal(client.admission.value.at, "inside");
});

test("changes add up to the room that a whole snapshot gives", async (context) => {
  const { network, client } = await inside(context);
  const people = [person(ASHA, "Asha ji"), person(NANI, "Nani"), person(4, "Dev")];
  const seen = () => [client.room.people.value, client.room.queue.value, client.room.isHost.value];
  network.socket.tell(
    { type: "room_change", people: [people[2], people[0]] },
    { type: "room_change", gone: [RAVI] },
    { type: "room_change", rest: roomNotice({ host: NANI, queue: [4], people: [] }) },
  );
  assert.deepEqual(seen(), [people, [people[2]], false]);
  assert.partialDeepStrictEqual(visitTo(CODE), { name: "Asha ji", others: ["Nani", "Dev"] });
  network.socket.tell(roomNotice({ host: NANI, queue: [4], people }));
  assert.deepEqual(seen(), [people, [people[2]], false]);
});

test("a reconnect says hello with the same token, and no name to undo a rename with", async (context) => {
  const { network, client } = await inside(context);
  const [{ token }] = network.socket.sent;
  network.socket.tell({ type: "room_change", people: [person(ASHA, "Asha ji")] });
  network.socket.drop();
  assert.equal(client.sendQuietly({ type: "queue", join: true }), false);
  await network.pass(1000);
  assert.deepEqual(
    network.socket.sent.map((sent) => [sent.token, sent.name]),
    [[token, ""]],
  );
});

test("a refusal reaches only what sent that very command", async (context) => {
  const { network, client } = await inside(context);
  const heard = [];
  for (const square of ["a1", "f5"]) {
    client.send({ type: "move", game: 1, ply: 0, square }, (why) => heard.push([square, why]));
  }
  client.send({ type: "react", reaction: "wah" });
  const [, move, , react] = network.socket.sent;
  network.socket.tell(
    { type: "refused", reason: "rate_limited", id: react.id },
    { type: "refused", reason: "illegal_move", id: move.id },
    { type: "refused", reason: "claim_lapsed" },
  );
  assert.deepEqual(heard, [["a1", "illegal_move"]]);
  assert.equal(client.admission.value.at, "inside");
});

test("a command's late refusal is not taken for the answer to a new hello", async (context) => {
  const { network, client } = await inside(context);
  client.send({ type: "move", game: 1, ply: 0, square: "a1" });
  client.enter({});
  await network.pass(400);
  network.socket.tell({ type: "refused", reason: "illegal_move", id: 1 });
  assert.equal(client.admission.value.at, "inside");
});

test("a voice negotiation ends on its own refusal, and on no other", async (context) => {
  const { network, client } = await inside(context);
  const leg = new Leg({ client, changed() {} });
  const listen = () => {
    leg.ask({ type: "listen", attempt: leg.attempt, feeds: [], fresh: true });
    return network.socket.sent.at(-1);
  };
  const earlier = listen();
  leg.endAttempt();
  const { attempt, id } = listen();
  network.socket.tell(
    { type: "refused", reason: "claim_lapsed" },
    { type: "refused", reason: "rate_limited", id: earlier.id },
  );
  assert.equal(leg.attempt, attempt);
  network.socket.tell({ type: "refused", reason: "rate_limited", id });
  assert.notEqual(leg.attempt, attempt);
});

for (const reason of FINAL_REFUSALS) {
  test(`after ${reason} it does not come back unasked`, async (context) => {
    const { network, client } = await inside(context);
    network.socket.tell({ type: "refused", reason });
    await network.pass(10_000);
    assert.deepEqual([client.admission.value.reason, network.sockets.length], [reason, 1]);
  });
}

test("at the door a bad name stops it, and a rate limit does not", async (context) => {
  const { network, client } = await joining(context);
  network.socket.tell({ type: "refused", reason: "rate_limited" });
  assert.equal(client.admission.value.at, "joining");
  network.socket.tell({ type: "refused", reason: "name_too_long" });
  assert.equal(client.admission.value.reason, "name_too_long");
});

test("a reload goes straight in, unless the person left", async (context) => {
  const { network } = await inside(context);
  const { socket } = network;
  const afterAReload = async () => {
    const client = new RoomClient(CODE);
    await client.enterIfKnown();
    return client.admission.value.at;
  };
  assert.equal(await afterAReload(), "returning");
  socket.tell({ type: "bye" });
  assert.equal(await afterAReload(), "choosing");
});

const rest = (more) => ({ type: "room_change", rest: roomNotice({ people: [], ...more }) });

for (const [notice, ...toasts] of [
  [rest({ settings: { ...SETTINGS, locked: true } }), "Lock the room: now on."],
  [rest({ host: RAVI }), "Ravi is the host now."],
  [{ type: "room_change", people: [person(ASHA, "Didi")] }, "Your name is now Didi."],
  [{ type: "refused", reason: "not_host" }, "Only the host can do that."],
  [{ type: "refused", reason: "of_a_later_release" }, "That did not work. Please try again."],
  [{ type: "refused", reason: "already_ready" }],
  [{ type: "room_change", people: [person(RAVI, "Bhaiya")] }],
]) {
  test(`${notice.reason ?? notice.type} is announced as ${toasts[0] ?? "nothing"}`, async (context) => {
    const { network, client } = await inside(context);
    followRoom(client);
    network.socket.tell(notice);
    assert.deepEqual(textsOf(Toast), toasts);
    await network.pass(5000);
  });
}
