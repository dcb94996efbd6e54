// The end of a game: the count, the winner, and what stays on the screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { appearancesOf } from "../../src/web/board/appearance.ts";
import { Countdown } from "../../src/web/display/Match.tsx";
import { Actions } from "../../src/web/table/Actions.tsx";
import { Finale } from "../../src/web/table/Finale.tsx";
import { Players } from "../../src/web/table/Players.tsx";
import { streakNews } from "../../src/web/table/results.ts";
import { fakeNetwork } from "./support/network.ts";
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

const RESULT = {
  game: 1,
  reason: "count",
  winner: "kaala",
  players: { kaala: ASHA, safed: RAVI },
  points: { kaala: 20, safed: 2 },
};
const BOARD = "k".repeat(40) + "s".repeat(24);

/** Asha has beaten Ravi 40-24, and Nani has sat down to play her. */
const ended = (more) =>
  tableNotice({
    ...CALLED,
    game: 2,
    kaala: NANI,
    safed: ASHA,
    board: BOARD,
    result: RESULT,
    ...more,
  });

test("the flips finish, the gotis are counted, and only then comes the winner", async (context) => {
  const network = fakeNetwork(context);
  const client = clientOf(RAVI, ended());
  assert.deepEqual([linesOf(client)[0], textsOf(Finale, client)], ["Counting up…", []]);
  await network.pass(900 + 30 * 50);
  assert.deepEqual([linesOf(client)[0], textsOf(Finale, client)], ["Counting up…", ["30", "24"]]);
  assert.doesNotMatch(textsOf(Players, client).join(), /40|\+/);
  await network.pass(1000);
  assert.deepEqual(textsOf(Finale, client).slice(-2), ["Asha wins!", "By 16 discs."]);

  await network.pass(3200);
  assert.deepEqual(textsOf(Finale, client), []);
  assert.deepEqual(linesOf(client), ["Asha wins by 16!", "Next: Nani and Asha"]);
  assert.match(textsOf(Players, client).join(), /Asha,\+20,Black,40.*Ravi,You,\+2,White,24/);
});

test("why a game was lost stays on the screen", async (context) => {
  const network = fakeNetwork(context);
  const client = clientOf(RAVI, ended({ result: { ...RESULT, reason: "timeouts" } }));
  await network.pass(7000);
  assert.equal(linesOf(client)[1], "Ravi ran out of time 3 times in a row. Next: Nani and Asha");
});

test("the count lights as many gotis of each colour", () => {
  const lit = appearancesOf({ ...ended(), counted: 30 }).filter(({ faint }) => !faint);
  assert.deepEqual(lit.map(({ goti }) => goti[0]).join(""), "k".repeat(30) + "s".repeat(24));
});

test("a game that was already over on arrival is not played out", () => {
  const client = clientOf(RAVI, tableNotice({ game: 9 }), ended());
  assert.deepEqual([linesOf(client)[0], textsOf(Finale, client)], ["Asha wins by 16!", []]);
});

test("another board neither cuts the finale short nor has its Ready hidden", async (context) => {
  const network = fakeNetwork(context);
  const earlier = { ...RESULT, game: 5 };
  const another = tableNotice({ ...CALLED, game: 7, kaala: NANI, result: earlier });
  const client = clientOf(RAVI, ended(), another);
  assert.equal(client.room.ended.value.board, BOARD);
  assert.deepEqual(textsOf(Actions, client), ["Ready"]);
  await network.pass(4000);
  assert.equal(linesOf(client)[1], "Next: you (White) and Nani");
  await network.pass(3000);
  assert.equal(client.room.ended.value.result, earlier);
});

test("the next game waits for a watcher's finale, but not for a player's", async (context) => {
  const network = fakeNetwork(context);
  const next = tableNotice({ game: 2, kaala: NANI, safed: ASHA });
  const [watcher, player] = [RAVI, ASHA].map((me) => clientOf(me, ended(), next).room);
  assert.deepEqual([watcher.ended.value.board, player.ended.value], [BOARD, null]);
  await network.pass(7000);
  assert.deepEqual([watcher.ended.value, watcher.finale.table.value.result], [null, RESULT]);
});

test("the champion's break is over once they have a seat again", (context) => {
  fakeNetwork(context);
  const { room } = clientOf(RAVI, ended({ safed: RAVI, break_after: 3 }));
  assert.match(streakNews(room, room.ended.value), /takes a break/);
  room.apply(ended({ break_after: 3 }));
  assert.equal(streakNews(room, room.ended.value), "3 in a row");
});

test("the big screen puts no other board's clock between a finished game's players", async (context) => {
  const network = fakeNetwork(context);
  const connection = clientOf(0, ended(), tableNotice({ game: 7, ms_left: 60_000 }));
  connection.line.status.value = "up";
  const showsClock = () => renderToString(h(Countdown, { connection })).includes("timer");
  assert.equal(showsClock(), false);
  await network.pass(7000);
  assert.equal(showsClock(), true);
});
