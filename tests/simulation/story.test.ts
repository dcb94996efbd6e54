// The page's story after each notice that the simulator's pages were sent. `streams.rs` writes those
// down, so `cargo test --test simulation` must have run first.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { RoomState } from "../../src/web/state/room.ts";
import { storyOf } from "../../src/web/state/story/index.ts";
import { said } from "../page/support/room.ts";

const streams = readFileSync("build/simulated-streams.jsonl", "utf8").split("\n").map(JSON.parse);

const COLOURS = ["kaala", "safed"];

/** Whenever the screen says the first, the second must be so. Each must come up at least once. */
const CLAIMS = [
  [/Your turn|It is your turn/, ({ table, mine }) => table.turn === mine && !table.forfeited],
  [/You are ready/, ({ table, seat }) => table.phase === "ready" && seat.ready],
  [
    /Tap Ready|Now tap Ready|Your game!|Ready means yes/,
    ({ story }) => story.action?.kind === "ready",
  ],
  [/Tap the button below/, ({ story }) => story.action?.kind === "queue"],
  [/You are next!/, ({ table, text }) => table.phase === "playing" && !/Next:/.test(text)],
  [/You play after them|You are number/, ({ room, mine }) => !mine && room.isQueued.value],
  [/Next: you|You have a seat/, ({ mine }) => mine],
  [/Paused/, ({ table }) => table.paused],
  [/dropped out/, ({ away }) => away.length > 0],
  [/can still win/, ({ table }) => table.forfeited && !table.result],
  [/offers a draw/, ({ table }) => table.offer],
  [/said no to a draw/, ({ table, seat }) => !table.offer && seat.offer_spent],
  [/you lose the game/, ({ seat }) => seat.timeouts === 2 && !seat.help?.time],
  [/moved for you|made your last/, ({ seat }) => seat.app_moves > 0],
  [/Your room is ready/, ({ room }) => room.isHost.value && !room.details.value.absent_host],
  [/Nobody else is here/, ({ room }) => room.onlineCount.value === 1],
];

/** Whenever the first is so, the screen must say the second. */
const DUTIES = [
  [({ table, seat }) => table.phase === "ready" && seat && !seat.ready, /Ready$/],
  [({ table, mine }) => mine && table.turn === mine && !table.forfeited, /your turn|dropped out/i],
  [({ table, away, story }) => story.scene === "playing" && table.paused && away[0], /dropped out/],
  [
    ({ story, room }) => story.scene === "result" && room.ended.value.result.reason === "timeouts",
    /ran out of time/,
  ],
];

function* moments(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const line = { status: signal("up") };
  for (const notices of streams) {
    const room = new RoomState();
    for (const [at, notice] of notices.entries()) {
      room.apply(notice);
      // Enough for some finales to run their course, and for others to be overtaken.
      if (at % 3 === 0) context.mock.timers.tick(2000);
      const table = room.table.value;
      if (!table) continue;
      const story = storyOf({ room, line });
      const { headline, action } = story;
      const words = [headline, story.line, action?.label, action?.detail];
      const text = words
        .filter(Boolean)
        .map((one) => said(one))
        .join(" / ");
      const mine = room.myColour.value;
      const away = COLOURS.filter((colour) => table.seats[colour].held_ms != null);
      yield { room, table, story, text, mine, seat: table.seats[mine], away };
    }
  }
}

test("whatever the screen says is so, and whatever matters is said", (context) => {
  const unmet = new Set([...CLAIMS, ...DUTIES]);
  let count = 0;
  for (const moment of moments(context)) {
    const { text, story, table } = moment;
    const check = (holds, what) =>
      holds || assert.fail(`${what}: "${text}" at ${JSON.stringify(table)}`);
    check(story.headline && !/undefined|null|NaN/.test(text), "words are missing");
    for (const rule of CLAIMS.filter(([words]) => words.test(text))) {
      check(rule[1](moment), `${rule[0]} is untrue`);
      unmet.delete(rule);
    }
    for (const rule of DUTIES.filter(([applies]) => applies(moment))) {
      check(rule[1].test(text), `${rule[1]} goes unsaid`);
      unmet.delete(rule);
    }
    count += 1;
  }
  context.diagnostic(`${count} moments on ${streams.length} pages`);
  assert.deepEqual([...unmet].map(String), [], "no page reached these");
});
