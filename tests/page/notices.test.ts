// What the room's screen says must be true: offline, on return, and when a question is open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explanation } from "../../src/web/state/narration.ts";
import { Clock } from "../../src/web/table/Clock.tsx";
import { MoreSheet } from "../../src/web/table/MoreSheet.tsx";
import { DrawOffer, News, SoundIsOff } from "../../src/web/table/notices.tsx";
import { SeatReminder } from "../../src/web/table/SeatReminder.tsx";
import { Status } from "../../src/web/table/Status.tsx";
import {
  ASHA,
  CALLED,
  clientOf,
  NANI,
  person,
  plain,
  RAVI,
  roomNotice,
  tableNotice,
  textsOf,
} from "./support/room.ts";

function connected(...story) {
  const client = clientOf(...story);
  client.line.established();
  client.admission.value = { at: "inside" };
  return client;
}

test("offline, it is nobody's turn, there is no clock, and the hold is explained", () => {
  const client = connected(ASHA);
  assert.deepEqual(
    [textsOf(Status, client)[0], textsOf(Clock, client)],
    ["Your turn (Black)", ["20"]],
  );
  client.line.status.value = "down";
  assert.deepEqual(textsOf(Status, client).slice(0, 2), [
    "Not connected",
    "Your seat is held for 60 seconds. The app moves for you meanwhile.",
  ]);
  assert.deepEqual(textsOf(Clock, client), []);
});

test("an offer is put into words after an app move too, and Resign stays within reach", () => {
  const offered = tableNotice({ offer: "kaala", auto: "safed" });
  assert.deepEqual(textsOf(DrawOffer, clientOf(RAVI, offered)), [
    "Asha offers a draw.",
    "Accept",
    "No",
  ]);
  assert.deepEqual(textsOf(DrawOffer, clientOf(ASHA, offered)), [
    "You have offered a draw.",
    "Withdraw",
  ]);
  assert.deepEqual(textsOf(DrawOffer, clientOf(NANI, offered)), []);
  assert.ok(textsOf(MoreSheet, clientOf(RAVI, offered)).includes("Resign"));
});

const lost = {
  game: 1,
  reason: "dropped",
  winner: "safed",
  players: { kaala: NANI, safed: RAVI },
  points: { kaala: 2, safed: 20 },
};

for (const [news, sentence] of [
  [{ game_ended: lost }, "You lost to Ravi while you were away, and got 2 points."],
  [
    { game_ended: { ...lost, reason: "void", winner: null } },
    "Your game ended with no result while you were away.",
  ],
  ["seat_freed", "You were away too long, so your seat was freed."],
  ["left_queue", "You did not tap Ready in time, so you have left the queue."],
]) {
  test(`someone who returns reads "${sentence}"`, () => {
    assert.deepEqual(textsOf(News, clientOf(NANI, { type: "you", news: [news] })), [
      sentence,
      "OK",
    ]);
  });
}

test("a player is warned before the timeout that loses", () => {
  const said = (timeouts) =>
    explanation(clientOf(ASHA, tableNotice({ seats: { kaala: { timeouts }, safed: {} } })).room);
  assert.doesNotMatch(said(1), /lose/);
  assert.equal(said(2), "One more timeout and you lose the game.");
});

test("only a beginner is coached, and only for their first few moves", () => {
  const said = (plies, games) => {
    const people = [person(ASHA, "Asha", { games }), person(RAVI, "Ravi")];
    const table = tableNotice({ moves: "d4".repeat(plies) });
    return plain(explanation(clientOf(ASHA, roomNotice({ people }), table).room));
  };
  assert.match(said(2, 0), /trap in a line/);
  assert.match(said(6, 0), /corner/);
  assert.match(said(8, 0), /Ravi played/);
  assert.match(said(2, 1), /Ravi played/);
});

test("a sheet carries a player's clock and their Ready, and nothing for a watcher", () => {
  assert.deepEqual(textsOf(SeatReminder, connected(RAVI)), ["20", "Asha's turn"]);
  assert.equal(textsOf(SeatReminder, connected(RAVI, tableNotice(CALLED))).at(-1), "Ready");
  assert.deepEqual(textsOf(SeatReminder, connected(NANI)), []);
});

test("until the first tap, whoever counts on a chime is told that a tap brings it back", () => {
  assert.match(textsOf(SoundIsOff, clientOf(ASHA))[0], /bring the sound back/);
  assert.deepEqual(textsOf(SoundIsOff, clientOf(NANI)), []);
});
