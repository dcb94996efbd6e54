// How often a page pings, and how soon it notices a dead link, with a seat and without.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RoomClient } from "../../src/web/state/client.ts";
import { fakeNetwork } from "./support/network.ts";
import { ASHA, NANI, roomNotice, tableNotice } from "./support/room.ts";

/** As `public/pulse.js`, without which the page beats a little later. */
globalThis.Worker = class extends EventTarget {
  postMessage(ms) {
    setInterval(() => this.dispatchEvent(new Event("message")), ms);
  }
};

async function inside(context, me) {
  localStorage.clear();
  const network = fakeNetwork(context);
  const client = new RoomClient("7K3MQ9XD");
  client.enter({ name: "someone" });
  await network.pass(400);
  network.socket.tell({ type: "welcome", you: me }, roomNotice(), { type: "you" }, tableNotice());
  return { network, client };
}

/** Sixty moves in six minutes, each taking from 1 to 11 s. */
async function pingsInAGame({ network }) {
  for (let move = 0; move < 60; move++) {
    await network.pass([1000, 11_000, 6000][move % 3]);
    network.socket.tell(tableNotice());
  }
  return network.socket.pings;
}

test("a player pings 90 times in a game", async (context) => {
  assert.equal(await pingsInAGame(await inside(context, ASHA)), 90);
});

test("a watcher says that it pings seldom, and pings 8 times in a game", async (context) => {
  const watcher = await inside(context, NANI);
  assert.equal(watcher.network.socket.sent[0].pings_seldom, true);
  assert.equal(await pingsInAGame(watcher), 8);
});

const seat = ({ network }) => network.socket.tell(tableNotice({ kaala: NANI }));
const cheer = ({ client }) => client.send({ type: "react", reaction: "wah" });

for (const [who, act, withinMs] of [
  ["a watcher", () => {}, 20_000],
  ["a watcher who has tapped something", cheer, 8000],
  ["a watcher who has just been seated", seat, 8000],
]) {
  test(`${who} notices a dead link within ${withinMs} ms`, async (context) => {
    const watcher = await inside(context, NANI);
    watcher.network.state = "silent";
    watcher.network.swallow();
    act(watcher);
    await watcher.network.pass(withinMs);
    assert.equal(watcher.client.line.status.value, "down");
  });
}
