// What the room's screen says must be true: offline, on return, and when a question is open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { prefs, setPrefs } from "../../src/web/platform/prefs.ts";
import { countGamesPlayedOut } from "../../src/web/state/beginners.ts";
import { Actions } from "../../src/web/table/Actions.tsx";
import { Clock } from "../../src/web/table/Clock.tsx";
import { GivingUp } from "../../src/web/table/GivingUp.tsx";
import { DrawOffer, News, SoundIsOff } from "../../src/web/table/notices.tsx";
import { SeatReminder } from "../../src/web/table/SeatReminder.tsx";
import {
  ASHA,
  CALLED,
  clientOf,
  linesOf,
  NANI,
  RAVI,
  tableNotice,
  textsOf,
} from "./support/room.ts";

function connected(...story) {
  const client = clientOf(...story);
  client.line.established();
  client.admission.value = { at: "inside" };
  return client;
}

function offline(context, ...story) {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const client = connected(...story);
  client.line.status.value = "down";
  const after = (seconds) => {
    now = seconds * 1000;
    return linesOf(client)[1];
  };
  return { client, after };
}

test("offline, there is no turn and no clock, and the hold counts down to its end", (context) => {
  const { client, after } = offline(context, ASHA);
  assert.equal(linesOf(client)[0], "Connection lost. Reconnecting…");
  assert.deepEqual(textsOf(Clock, client), []);
  assert.match(after(20), /about 40 s more. The app moves for you/);
  assert.match(after(60), /the game may be lost\.$/);
});

test("offline in a pause, the hold has not begun and the app does not move", (context) => {
  const { after } = offline(context, ASHA, tableNotice({ paused: true, pause_ms: 100_000 }));
  assert.equal(after(90), "The game was paused, and your seat is held.");
  assert.match(after(130), /about 30 s more/);
});

test("offline, nobody is ready", (context) => {
  const ready = tableNotice({ ...CALLED, seats: { kaala: { ready: true }, safed: {} } });
  assert.deepEqual(textsOf(Actions, offline(context, ASHA, ready).client), []);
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
  assert.ok(textsOf(GivingUp, clientOf(RAVI, offered)).includes("Resign"));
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
    linesOf(clientOf(ASHA, tableNotice({ seats: { kaala: { timeouts }, safed: {} } })))[1];
  assert.doesNotMatch(said(1), /lose/);
  assert.equal(said(2), "One more timeout and you lose the game.");
});

test("a player whose reserve is spent is not warned, since that timeout would not count", () => {
  const seats = { kaala: { timeouts: 2 }, safed: {} };
  const said = (ms_total) =>
    linesOf(clientOf(ASHA, tableNotice({ seats, in_round: true, ms_total })))[1];
  assert.match(said(20_000), /you lose/);
  assert.match(said(3000), /Spare time is running out/);
});

test("only a beginner is coached, and only for their first few moves", () => {
  const said = (plies, experienced) => {
    const table = tableNotice({ moves: "d4".repeat(plies) });
    return linesOf(clientOf(ASHA, { type: "you", experienced }, table))[1];
  };
  assert.match(said(2, false), /trapped between/);
  assert.match(said(6, false), /corner/);
  assert.match(said(8, false), /Ravi played/);
  assert.match(said(2, true), /Ravi played/);
});

test("a sheet carries a player's clock and their Ready, and nothing for a watcher", () => {
  assert.deepEqual(textsOf(SeatReminder, connected(RAVI)), ["20", "Asha's turn"]);
  assert.equal(textsOf(SeatReminder, connected(RAVI, tableNotice(CALLED))).at(-1), "Ready");
  assert.deepEqual(textsOf(SeatReminder, connected(NANI)), []);
});

test("until the first tap, whoever counts on a chime is told that a tap brings it back", () => {
  assert.match(textsOf(SoundIsOff, clientOf(ASHA))[0], /Tap anywhere for sound/);
  assert.deepEqual(textsOf(SoundIsOff, clientOf(NANI)), []);
});

test("a browser stays a beginner until the board has decided two of its games", (context) => {
  const before = prefs.value;
  context.after(() => setPrefs({ ...before, hasPlayed: false }));
  const { room } = clientOf(NANI);
  context.after(countGamesPlayedOut(room, "7K3MQ9XD"));
  const endings = [
    [1, "timeouts"],
    [2, "count"],
    [2, "count"],
    [3, "resign"],
    [4, "wipeout"],
  ];
  const isBeginner = endings.map(([game, reason]) => {
    room.apply(tableNotice({ ...CALLED, game: 9, result: { ...lost, game, reason } }));
    return room.isBeginner.value;
  });
  assert.deepEqual(isBeginner, [true, true, true, true, false]);
});
