// A tournament: what each person is told and can do, the big screen's scenes, and the results.

import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import Papa from "papaparse";
import { sceneOf } from "../../src/web/display/scene.ts";
import { EveningStrip } from "../../src/web/evening/EveningStrip.tsx";
import { EveningActions } from "../../src/web/evening/hosting.tsx";
import { resultsTable, resultsText } from "../../src/web/evening/results.ts";
import { asCsv } from "../../src/web/evening/spreadsheet.ts";
import { GiveHelpButton } from "../../src/web/handicap/Help.tsx";
import { RequestButtons } from "../../src/web/requests/RequestButtons.tsx";
import { Actions } from "../../src/web/table/Actions.tsx";
import { News } from "../../src/web/table/notices.tsx";
import { DEV, WAITING } from "./support/evening.ts";
import {
  ASHA,
  CALLED,
  clientOf,
  linesOf,
  NANI,
  orderOf,
  person,
  RAVI,
  roomNotice,
  tableNotice,
  textsOf,
} from "./support/room.ts";

const IDLE = tableNotice(WAITING);
const people = [
  person(ASHA, "Asha", { score: 0 }),
  person(RAVI, "Ravi", { score: 1.5 }),
  person(NANI, "Nani", { score: 1.5 }),
  person(DEV, "Dev"),
];
const at = (sitting, more) =>
  roomNotice({
    people,
    queue: [RAVI, NANI],
    order: orderOf([NANI, RAVI, ASHA]),
    sitting: { rounds: 4, minutes: 40, leads: true, ...sitting },
    ...more,
  });
const actionOf = (me, room, table = IDLE) => textsOf(Actions, clientOf(me, room, table));

test("people enter, and the host can start with two and no game in play", () => {
  assert.equal(linesOf(clientOf(DEV, at(), IDLE))[1], "4 rounds in 40 minutes");
  assert.deepEqual(actionOf(DEV, at()), ["Enter the tournament"]);
  assert.equal(actionOf(NANI, at())[0], "✓ You are in");
  assert.deepEqual(actionOf(ASHA, at()), ["Start round 1", "2 entered"]);
  assert.match(actionOf(ASHA, at({}, { queue: [NANI] }))[0], /at least two/);
  assert.match(actionOf(ASHA, at({}, { boards: 1 }))[0], /waits for the games/);
  assert.deepEqual(actionOf(ASHA, at({}, { absent_host: DEV })), ["Enter the tournament"]);
});

test("whoever has no game is told when they have one, and never promised one that is not left", (context) => {
  context.mock.method(performance, "now", () => 0);
  const between = at({ round: 2, next_round_ms: 15_000 });
  assert.equal(actionOf(NANI, between)[1], "Round 3 starts in 15 s");
  assert.equal(actionOf(ASHA, between)[0], "Start round 3");
  assert.equal(actionOf(NANI, at({ round: 2 }))[0], "You play in round 3");
  assert.match(actionOf(NANI, at({ round: 2, bye: NANI }))[0], /a free point/);
  assert.deepEqual(actionOf(DEV, at({ round: 2 })), ["Play from the next round"]);
  for (const last of [{ round: 4 }, { round: 2, stage: "finishing" }]) {
    for (const me of [NANI, DEV]) assert.deepEqual(actionOf(me, at(last)), ["The podium is next"]);
  }
});

test("the strip has the round, my place in the room's order, and the boards in play", () => {
  const client = clientOf(RAVI, at({ round: 2 }, { boards: 3 }), IDLE);
  const strip = () => textsOf(EveningStrip, client);
  assert.deepEqual(strip(), ["Round 2 of 4", "Your place: 2 of 3", "3 boards"]);
  client.room.apply({ type: "room_change", rest: at({ round: 3 }, { order: orderOf([]) }) });
  assert.deepEqual(strip(), ["Round 3 of 4", "Your place: 2 of 3"]);
  client.room.apply({ type: "room_change", order: orderOf([NANI, RAVI, ASHA], [RAVI]) });
  assert.equal(strip()[1], "Your place: 1 of 3");
});

test("only the last round's top board is called a final", () => {
  const tagOf = (rounds, top) => {
    const pairings = { type: "rounds", rounds: [[top]] };
    return textsOf(EveningStrip, clientOf(DEV, at({ round: 1, rounds }), pairings))[0];
  };
  assert.equal(tagOf(1, { kaala: ASHA, safed: RAVI }), "Final");
  assert.equal(tagOf(1, { kaala: NANI, safed: DEV }), "Round 1 of 1");
  assert.equal(tagOf(2, { kaala: ASHA, safed: RAVI }), "Round 1 of 2");
});

test("the host can call it off, end it early, or take that back", () => {
  const buttons = (sitting) => textsOf(EveningActions, clientOf(ASHA, at(sitting)));
  assert.deepEqual(buttons({}), ["Call off the tournament"]);
  assert.deepEqual(buttons({ round: 2 }), ["End the tournament early"]);
  assert.deepEqual(buttons({ round: 2, stage: "finishing" }), ["Do not finish: keep playing"]);
  assert.deepEqual(buttons({ round: 4 }), []);
});

test("a round has no pause, take-back or help, and its news and short turns are explained", () => {
  const inRound = (more) =>
    clientOf(ASHA, at({ round: 1 }), tableNotice({ in_round: true, ...more }));
  assert.deepEqual(textsOf(RequestButtons, inRound()), []);
  assert.deepEqual(textsOf(GiveHelpButton, inRound(CALLED)), []);
  assert.equal(inRound(CALLED).room.mayAskForTime.value, false);
  assert.match(linesOf(inRound({ ms_total: 3000 }))[1], /3 s for this move/);
  const missed = clientOf(NANI, at({ round: 1 }), { type: "you", news: ["missed_round"] });
  assert.match(textsOf(News, missed)[0], /you score nothing/);
});

const place = (person, rank, score, wins, draws, losses) => ({
  person,
  place: rank,
  points: 10,
  score,
  wins,
  draws,
  losses,
});
const game = (kaala, safed, score, margin) => ({
  kaala,
  safed,
  score: { kaala: score, safed: 1 - score },
  margin,
});
const PODIUM = {
  type: "podium",
  places: [place(NANI, 1, 1.5, 1, 1, 0), place(RAVI, 2, 1.5, 1, 1, 0), place(ASHA, 3, 1, 1, 0, 1)],
  names: ["नानी", "=1+1", 'Asha, "A"'],
  honours: [],
  rounds: [
    [game(ASHA, NANI, 0, 12), game(RAVI, null, 1, 0)],
    [game(NANI, RAVI, 0.5, 0), game(ASHA, null, 1, 0)],
  ],
  ended_at: 1_800_000_000_000,
};

test("the big screen is a lobby until play begins, and keeps no podium while pairs are called", () => {
  const scene = (notices, boards = []) =>
    sceneOf({ room: clientOf(0, ...notices).room, boards: signal(boards) });
  assert.deepEqual([scene([IDLE]), scene([])], ["lobby", "game"]);
  const finished = [roomNotice({ sitting: { shows_podium: true } }), IDLE, PODIUM];
  assert.equal(scene(finished), "podium");
  assert.equal(scene([...finished, tableNotice(CALLED)]), "lobby");
  assert.equal(scene([...finished, at()]), "lobby");
  assert.equal(scene([at({ round: 1 })], [{ gotis: null }]), "pairings");
  assert.equal(scene([at({ round: 1 })]), "game");
  assert.equal(scene([at({ round: 1, next_round_ms: 9000 }), IDLE]), "pairings");
});

test("the results are lines for a chat, and a file in which every name is text", () => {
  assert.equal(resultsText(PODIUM).split("\n")[1], "1. नानी: 1½ (1 won, 1 drawn, 0 lost)");
  const csv = asCsv(resultsTable(PODIUM));
  assert.equal(csv[0], "\ufeff");
  const [heading, ...rows] = Papa.parse(csv).data;
  assert.equal(heading.at(-1), "Round 2 margin");
  assert.deepEqual(
    rows.map((row) => row.join("|")),
    [
      `1|नानी|1.5|1|1|0|10|Asha, "A"|White|1|12|'=1+1|Black|0.5|0`,
      "2|'=1+1|1.5|1|1|0|10|Bye||1||नानी|White|0.5|0",
      '3|Asha, "A"|1|1|0|1|10|नानी|Black|0|-12|Bye||1|',
    ],
  );
});

test("a podium from before tournaments had rounds has only the columns that it can fill", () => {
  const old = { ...PODIUM, rounds: undefined, places: [{ person: NANI, place: 1, points: 20 }] };
  assert.deepEqual(resultsTable(old), [
    ["Place", "Name", "Room points"],
    [1, "नानी", 20],
  ]);
});
