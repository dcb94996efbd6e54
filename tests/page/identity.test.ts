// Who a page says that it is: by its cookie, a private link or a request from outside.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Door } from "../../src/web/door/Door.tsx";
import { waitToBeLetBack } from "../../src/web/door/removal.ts";
import { RoomClient } from "../../src/web/state/client.ts";
import { lastName, noteVisit } from "../../src/web/state/visits.ts";
import { makeRoom } from "../../src/web/wire/api.ts";
import { fakeNetwork } from "./support/network.ts";
import { ASHA, RAVI, roomNotice, tableNotice, textsOf } from "./support/room.ts";

const CODE = "7K3MQ9XD";
const WELCOME = [{ type: "welcome", you: ASHA }, roomNotice(), tableNotice()];
const refused = (reason) => ({ type: "refused", reason });

/** A page that has just loaded in a browser with nothing in its storage. */
async function opened(context, { cookie = null, link = null } = {}) {
  localStorage.clear();
  const network = Object.assign(fakeNetwork(context), { cookie });
  const client = new RoomClient(CODE);
  client.privateLink.value = link;
  client.enterIfKnown();
  await network.pass(500);
  /** The room answers, and the page has time to act on that. Returns its latest hello. */
  const answer = async (...notices) => {
    network.socket.tell(...notices);
    await network.pass(500);
    return network.sockets.at(-1).sent[0];
  };
  return { network, client, answer };
}

test("a browser that has never been anywhere opens no socket and gets no cookie", async (context) => {
  const { network } = await opened(context);
  assert.deepEqual([network.sockets, network.cookie], [[], null]);
});

test("a cookie alone gets a person in, with no name", async (context) => {
  const { client, answer } = await opened(context, { cookie: "kept" });
  assert.partialDeepStrictEqual(await answer(...WELCOME), { token: "kept", name: "" });
  assert.equal(client.admission.value.at, "inside");
});

test("a browser that this room does not know sees the form, and no complaint", async (context) => {
  const { network, client, answer } = await opened(context, { cookie: "kept" });
  await answer(refused("name_empty"));
  assert.deepEqual([client.admission.value, network.socket], [{ at: "door" }, undefined]);
});

test("no token is made while the cookie cannot be read", async (context) => {
  localStorage.clear();
  const network = Object.assign(fakeNetwork(context), { cookie: "kept" });
  fetch.mock.mockImplementationOnce(() => Promise.reject());
  new RoomClient(CODE).enter({ name: "Asha" });
  await network.pass(2000);
  assert.deepEqual([network.socket.sent[0].token, network.cookie], ["kept", "kept"]);
});

test("a stranger uses a private link unasked, and hears if it is spent", async (context) => {
  const { client, answer } = await opened(context, { link: { pass: "abc", owner: RAVI } });
  assert.partialDeepStrictEqual(await answer(refused("name_empty")), { pass: "abc", name: "" });
  await answer(refused("bad_pass"));
  assert.match(textsOf(Door, client).join(), /Your name.*has been used or is too old/);
});

test("someone in the room never uses one unasked, nor is shut out by a bad one", async (context) => {
  const { client, answer } = await opened(context, { link: { pass: "abc", owner: RAVI } });
  assert.equal((await answer(...WELCOME)).pass, undefined);
  client.enter({ pass: client.privateLink.value.pass });
  assert.equal((await answer()).pass, "abc");
  assert.equal((await answer(refused("came_first"))).pass, undefined);
  assert.equal(client.admission.value.at, "inside");
});

test("a request from outside says what it waits for, and that it has ended", async (context) => {
  const { network, client, answer } = await opened(context, { cookie: "kept" });
  await answer({ type: "claim_waiting", person: RAVI });
  for (const [claim, words] of [
    [{ asked: 1 }, /We have asked the host/],
    [{ asked: 0 }, /The host is away/],
  ]) {
    await answer({ type: "you", claim });
    assert.match(textsOf(Door, client).join(), words);
  }
  network.socket.drop();
  await network.pass(1000);
  await answer(refused("name_empty"));
  assert.match(textsOf(Door, client).join(), /That request has ended/);
});

test("a name typed before the room has answered renames nobody", async (context) => {
  const { network, client, answer } = await opened(context, { cookie: "kept" });
  client.enter({ name: "Meena", face: 3 });
  await network.pass(500);
  assert.partialDeepStrictEqual(network.socket.sent, [{ token: "kept", name: "" }]);
  assert.partialDeepStrictEqual(await answer(refused("name_empty")), { name: "Meena", face: 3 });
});

test("a removed page asks again ever more slowly, and not while it is hidden", async (context) => {
  const { network, client, answer } = await opened(context, { cookie: "kept" });
  await answer(refused("removed"));
  waitToBeLetBack(client);
  const askedIn = async (seconds) => {
    const before = network.sockets.length;
    for (let passed = 0; passed < seconds; passed++) {
      await network.pass(1000);
      network.socket?.tell(refused("removed"));
    }
    return network.sockets.length - before;
  };
  assert.equal(await askedIn(60), 8);
  document.hidden = true;
  assert.equal(await askedIn(60), 0);
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  await network.pass(500);
  await answer(...WELCOME);
  assert.equal(client.admission.value.at, "inside");
});

test("a busy room is tried again, with the name that was typed", async (context) => {
  const { network, client, answer } = await opened(context);
  client.enter({ name: "Asha", face: 3 });
  await network.pass(500);
  await answer(refused("rate_limited"));
  network.socket.drop();
  await network.pass(1000);
  assert.partialDeepStrictEqual(network.socket.sent, [{ name: "Asha", face: 3 }]);
});

test("only a rename changes what the phone calls its person", () => {
  localStorage.clear();
  const visit = (code, name) => noteVisit({ code, name, others: [], at: 0 });
  visit("A", "Asha");
  visit("B", "Meena");
  assert.equal(lastName(), "Asha");
  visit("B", "Didi");
  visit("A", "Asha");
  assert.equal(lastName(), "Didi");
});

for (const [onLine, error] of [
  [true, "no_answer"],
  [false, "offline"],
]) {
  test(`silence on a phone that is ${onLine ? "on" : "off"}line is ${error}`, async (context) => {
    const network = Object.assign(fakeNetwork(context), { state: "silent" });
    navigator.onLine = onLine;
    const answer = makeRoom();
    await network.pass(10_000);
    assert.deepEqual(await answer, { error });
  });
}
