// The buttons under the board, and the cues that mark a change at the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { whyUnplayable } from "../../src/web/board/moves.ts";
import { Actions } from "../../src/web/table/Actions.tsx";
import { announceClearedReady } from "../../src/web/table/announcements.ts";
import { giveTableCues } from "../../src/web/table/cues.ts";
import { isSheetOpen, openSheet } from "../../src/web/ui/Sheet.tsx";
import { Toast } from "../../src/web/ui/Toast.tsx";
import { fakeNetwork } from "./support/network.ts";
import {
  ASHA,
  CALLED,
  clientOf,
  NANI,
  person,
  RAVI,
  roomNotice,
  tableNotice,
  textsOf,
} from "./support/room.ts";

const withDev = (more) => [...roomNotice().people, person(4, "Dev", more)];

for (const [reader, notice, texts] of [
  [NANI, roomNotice(), ["I want to play!"]],
  [
    NANI,
    roomNotice({ queue: [4, NANI], people: withDev() }),
    ["You are number 2", "After a draw, you are next"],
  ],
  [
    NANI,
    roomNotice({ queue: [4, NANI], people: withDev({ passed_over: true }) }),
    ["You are next!"],
  ],
  [ASHA, tableNotice({ paused: true }), ["Play on"]],
  [ASHA, tableNotice(CALLED), ["Ready"]],
  [
    ASHA,
    tableNotice({ ...CALLED, seats: { kaala: { ready: true }, safed: {} } }),
    ["✓ You are ready"],
  ],
  [RAVI, tableNotice({ offer: "kaala" }), []],
]) {
  test(`the actions are ${texts.join(" / ") || "none in a game"}`, () => {
    assert.deepEqual(textsOf(Actions, clientOf(reader, notice)), texts);
  });
}

test("a tap that cannot be played has a reason, and hidden dots leave it to the room", () => {
  assert.equal(whyUnplayable("f5", "kaala", tableNotice()), null);
  assert.match(whyUnplayable("f5", "safed", tableNotice()), /not your turn/);
  assert.match(whyUnplayable("d4", "kaala", tableNotice()), /taken/);
  assert.match(whyUnplayable("a1", "kaala", tableNotice()), /Nothing would flip/);
  for (const square of ["a1", "d4"])
    assert.equal(whyUnplayable(square, "kaala", tableNotice({ legal: [] })), null);
});

function roomWithCues(me, ...notices) {
  const { room } = clientOf(me, ...notices);
  giveTableCues(room);
  announceClearedReady(room);
  return room;
}

test("being called closes a sheet, and somebody else's call does not", () => {
  const room = roomWithCues(NANI);
  openSheet("practice");
  room.apply(tableNotice({ ...CALLED, game: 2 }));
  assert.equal(isSheetOpen.value, true);
  room.apply(tableNotice({ ...CALLED, game: 2, kaala: NANI }));
  assert.equal(isSheetOpen.value, false);
});

test("a Ready that a new opponent undoes is explained, until it is tapped again", (context) => {
  fakeNetwork(context);
  const ready = tableNotice({ ...CALLED, seats: { kaala: { ready: true }, safed: {} } });
  const room = roomWithCues(ASHA, ready);
  room.apply(tableNotice({ ...CALLED, safed: NANI }));
  assert.deepEqual(textsOf(Toast), ["You have a new opponent. Tap Ready again."]);
  room.apply(tableNotice({ safed: NANI }));
  assert.deepEqual(textsOf(Toast), []);
});

test("the first in line is next only after the pair that is called, and the second is warned", () => {
  const queue = roomNotice({ queue: [4, NANI], people: withDev() });
  const told = (me, table) => textsOf(Actions, clientOf(me, queue, tableNotice(table))).at(-1);
  assert.equal(told(4, CALLED), "You play after them");
  assert.equal(told(NANI, { break_due: "safed" }), "If Ravi wins or draws, you are next");
});
