import assert from "node:assert/strict";
import { test } from "node:test";
import { nameInSentence, nameOf } from "../../src/web/state/names.ts";
import { resultReason } from "../../src/web/state/narration.ts";
import { pointsExplained } from "../../src/web/table/results.ts";
import {
  ASHA,
  CALLED,
  clientOf,
  linesOf,
  NANI,
  person,
  plain,
  RAVI,
  roomNotice,
  tableNotice,
} from "./support/room.ts";

const seats = (kaala, safed) => ({ seats: { kaala, safed } });
const WAITING = { phase: "waiting", turn: null, safed: null };

for (const [reader, table, ...lines] of [
  [ASHA, {}, "Your turn (Black)", "Tap any gold dot to put your disc there."],
  [ASHA, { legal: [] }, "Your turn (Black)", "Trap their discs between two of yours."],
  [NANI, {}, "Asha's turn", ""],
  [NANI, WAITING, "Who will play?", "Want a game? Tap the button below."],
  [ASHA, WAITING, "One more player needed", "Ask someone to play you."],
  [RAVI, CALLED, "Your game! You play White", "Tap Ready. For more time, first tap “I am new”."],
  [
    RAVI,
    { ...CALLED, ...seats({}, { ready: true }) },
    "Waiting for Asha",
    "It starts when both tap Ready.",
  ],
  [RAVI, { passed: "safed" }, "Asha's turn", "You had no move, so had to pass."],
  [
    RAVI,
    { auto: "safed", ...seats({}, { app_moves: 1 }) },
    "Asha's turn",
    "Time ran out: the app moved for you.",
  ],
  [
    NANI,
    { auto: "kaala", passed: "safed" },
    "Asha's turn",
    "The app moved for Asha; Ravi had to pass.",
  ],
  [RAVI, seats({}, { app_moves: 3 }), "Asha's turn", "The app made your last 3 moves."],
  [NANI, { offer: "kaala", auto: "safed" }, "Asha's turn", "Asha offers a draw."],
  [
    RAVI,
    seats({}, { offer_spent: true, offer_declined: true }),
    "Asha's turn",
    "Asha said no to a draw.",
  ],
  [RAVI, seats({ offer_spent: true }, {}), "Asha's turn", "Asha took back the offer of a draw."],
  [ASHA, { paused: true }, "Paused", "It is your turn. A move ends the pause."],
  [
    ASHA,
    { paused: true, ...seats({}, { held_ms: 9 }) },
    "Paused",
    "Ravi dropped out. Their seat is held.",
  ],
  [NANI, seats({}, { held_ms: 0 }), "Asha's turn", "Ravi dropped out. Their seat is held."],
  [
    NANI,
    { forfeited: "kaala" },
    "Play has stopped",
    "Both are away. Ravi can still win by coming back.",
  ],
]) {
  test(`the status reads "${lines.join(" / ")}"`, () => {
    assert.deepEqual(linesOf(clientOf(reader, tableNotice(table))), lines);
  });
}

test("points are explained, with any bonus", () => {
  const explained = (reason, winner, kaala) =>
    pointsExplained({ reason, winner, points: { kaala } }, "kaala");
  assert.equal(explained("count", "kaala", 20), "For the win");
  assert.equal(explained("count", "kaala", 23), "20 + 3 Palat diya poora");
  assert.equal(explained("wipeout", "kaala", 25), "20 + 5 Wipe-out");
  assert.equal(explained("resign", "safed", 2), "For playing");
  assert.equal(explained("agreed", null, 8), "For the draw");
  assert.equal(explained("void", null, 0), "");
});

test("a result's reason names the loser", () => {
  const reason = (reason, winner) =>
    resultReason({ reason, winner }, { kaala: "Asha", safed: "Ravi" });
  assert.equal(reason("timeouts", "kaala"), "Ravi ran out of time 3 times in a row.");
  assert.equal(reason("count", null), "Both have the same number of discs.");
});

test("a long name is whole, and keeps its direction to itself", () => {
  assert.equal(nameInSentence("Omprakash Chaturvedi"), "\u2068Omprakash Chaturvedi\u2069");
});

for (const [who, reader, more, headline] of [
  ["the host", ASHA, {}, "Your room is ready!"],
  ["a guest", NANI, {}, "Nobody else is here yet"],
  ["a guest who stands in", NANI, { host: NANI, absent_host: ASHA }, "Nobody else is here yet"],
]) {
  test(`${who}, alone, reads "${headline}"`, () => {
    const alone = roomNotice({ people: [person(reader, "Someone")], ...more });
    const empty = tableNotice({ ...WAITING, kaala: null });
    assert.equal(linesOf(clientOf(reader, alone, empty))[0], headline);
  });
}

test("namesakes are told apart by their faces", () => {
  const people = [person(ASHA, "Asha"), person(RAVI, "Asha"), person(NANI, "Nani")];
  const { room } = clientOf(NANI, roomNotice({ people }));
  const names = [ASHA, RAVI, NANI, 99].map((id) => plain(nameOf(room, id)));
  assert.deepEqual(names, ["Asha 🐯", "Asha 🐘", "Nani", "Someone"]);
});
