// Guesses and advice, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { guessesOf } from "../../src/web/guesses/guesses.ts";
import { remarkOn } from "../../src/web/guesses/remarks.ts";
import { setPrefs } from "../../src/web/platform/prefs.ts";
import { bestGuesser } from "../../src/web/state/guesses.ts";
import { Toast } from "../../src/web/ui/Toast.tsx";
import {
  AFTER_F5,
  ASHA,
  blackHas,
  clientOf,
  linesOf,
  NANI,
  plain,
  RAVI,
  roomNotice,
  SETTINGS,
  tableNotice,
  textsOf,
} from "./support/room.ts";

setPrefs({ hasPlayed: true });

const QUIET = roomNotice({ settings: { ...SETTINGS, quiet: true } });
const guessing = (square, ply = 0, right = 0) => ({
  type: "guessing",
  game: 1,
  ply,
  square,
  right,
});
const guessed = (right) => ({ type: "guessed", game: 1, ply: 0, right });
const advice = (votes) => ({ type: "advice", game: 1, ply: 0, votes });

/** A page whose line is up, with what it has sent. */
function phoneOf(me, ...notices) {
  const client = clientOf(me, ...notices);
  const sent = [];
  client.line.status.value = "up";
  client.line.send = (text) => sent.push(JSON.parse(text)) > 0;
  const guesses = guessesOf(client);
  return {
    sent,
    guesses,
    tap: (square) => guesses.tap(square),
    hear: (...more) => more.map((notice) => client.receive(notice)),
    remark: () => plain(remarkOn(client.room, guesses)),
  };
}

test("a watcher's tap is a guess at once, and a second tap on it sends nothing", () => {
  const { tap, sent, remark } = phoneOf(NANI);
  assert.equal(remark(), "Where will Asha play? Tap to guess.");
  tap("a1");
  assert.deepEqual(textsOf(Toast), ["Tap a gold dot to guess the next move."]);
  tap("f5");
  tap("f5");
  assert.deepEqual(sent, [{ type: "guess", game: 1, ply: 0, square: "f5", id: 1 }]);
  assert.match(remark(), /^Your guess: f5/);
});

test("with the dots hidden, a refused guess gives way to the one before", () => {
  const { tap, hear, guesses } = phoneOf(NANI, tableNotice({ legal: [] }), guessing("f5"));
  tap("a1");
  assert.equal(guesses.mine.value, "a1");
  hear({ type: "refused", reason: "illegal_move", id: 1 });
  assert.equal(guesses.mine.value, "f5");
  assert.deepEqual(textsOf(Toast), ["Asha cannot play there. Guess another square."]);
});

test("after the move, each reader is told who was right", () => {
  for (const [me, guess, right, expected] of [
    [NANI, "f5", [NANI], "🎯 You guessed it! That makes 3 this game."],
    [NANI, "d3", [], "Nobody saw that coming. Guess again!"],
    [NANI, "f5", [], "With only one legal move, no guess counts."],
    [RAVI, null, [NANI], "🎯 Nani guessed it!"],
  ]) {
    const { hear, remark } = phoneOf(me, ...(guess ? [guessing(guess, 0, 2)] : []));
    hear(tableNotice(AFTER_F5), guessed(right));
    assert.equal(remark(), expected);
  }
});

test("no guess or verdict comes back with a turn that is played again", () => {
  const { hear, guesses } = phoneOf(NANI, guessing("f5"));
  hear(tableNotice(AFTER_F5), guessed([NANI]), guessing("d6", 1), tableNotice());
  hear(tableNotice(AFTER_F5));
  assert.deepEqual([guesses.mine.value, guesses.verdict.value], [null, null]);
});

test("votes are for their turn only, and not while watchers must keep quiet", () => {
  const table = tableNotice(blackHas({ advice: true }));
  const { hear, remark, guesses } = phoneOf(ASHA, table, advice({ d3: 1, c4: 2 }));
  assert.match(remark(), /^The watchers favour c4/);
  hear(advice({ d3: 2, c4: 2 }));
  assert.match(remark(), /^The votes are split/);
  hear(QUIET);
  assert.equal(remark(), "No advice while watchers must keep quiet.");
  hear(roomNotice(), { ...table, ...AFTER_F5 });
  assert.deepEqual(guesses.votes.value, []);
});

test("a player with more time is warned of losing that, and not the game", () => {
  const table = tableNotice(blackHas({ time: true }, { timeouts: 2 }));
  assert.equal(linesOf(clientOf(ASHA, table))[1], "One more timeout ends your extra time.");
});

test("guessers who are level are both the best", () => {
  const guessers = [NANI, RAVI, ASHA].map((person, at) => ({ person, right: at < 2 ? 4 : 1 }));
  const best = bestGuesser(clientOf(ASHA).room, guessers);
  assert.equal(plain(best), "Best guesser: Nani, Ravi (4 right)");
});
