// When a page asks the room to look, and what that costs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lookWhenKeptWaiting } from "../../src/web/state/looking.ts";
import { RoomState } from "../../src/web/state/room.ts";
import { fakeNetwork } from "./support/network.ts";
import { ASHA, CALLED, NANI, person, roomNotice, tableNotice } from "./support/room.ts";

const NO_CLOCK = { ...CALLED, ms_left: null };

/** Returns the room, and the times of its page's looks. */
function watch(me, table, people) {
  const [room, looks, began] = [new RoomState(), [], Date.now()];
  const notices = [{ type: "welcome", you: me }, roomNotice(people && { people }), table];
  for (const notice of notices) room.apply(notice);
  lookWhenKeptWaiting(room, () => looks.push(Date.now() - began));
  return { room, looks };
}

for (const [what, table, firstMs] of [
  ["a move clock", {}, 20_700],
  ["a hold", { seats: { kaala: {}, safed: { held_ms: 5000 } } }, 5700],
  ["an opponent who may be gone", NO_CLOCK, 15_700],
]) {
  test(`kept waiting by ${what}, a player looks after ${firstMs} ms`, async (context) => {
    const network = fakeNetwork(context);
    const { looks } = watch(ASHA, tableNotice(table));
    await network.pass(firstMs + 2000);
    assert.deepEqual(looks, [firstMs]);
  });
}

test("nobody looks at a punctual room, an empty table, or from a hidden page", async (context) => {
  const network = fakeNetwork(context);
  const punctual = watch(ASHA, tableNotice());
  const alone = watch(ASHA, tableNotice({ ...NO_CLOCK, phase: "waiting", safed: null }));
  await network.pass(20_100);
  punctual.room.apply(tableNotice());
  await network.pass(20_000);
  document.hidden = true;
  await network.pass(60_000);
  assert.deepEqual([punctual.looks, alone.looks], [[], []]);
});

test("98 watchers of an idle table look about as often as one would", async (context) => {
  const network = fakeNetwork(context);
  const people = Array.from({ length: 100 }, (_, at) => person(at + 1, "Guest"));
  const crowd = people.slice(2).map(() => watch(NANI, tableNotice(NO_CLOCK), people));
  await network.pass(600_000);
  const looks = crowd.flatMap((page) => page.looks).length;
  assert.ok(looks > 10 && looks < 70, `${looks} looks in ten minutes`);
});
