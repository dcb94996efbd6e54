// Guesses, Madad, pauses and take-backs, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newsBetween } from "../../src/web/around/cues.ts";
import { guessesOf } from "../../src/web/around/guesses.ts";
import { HelpGiven, HelpOffer } from "../../src/web/around/Help.tsx";
import { Requests } from "../../src/web/around/Requests.tsx";
import { remarkOn } from "../../src/web/around/remarks.ts";
import { setPrefs } from "../../src/web/platform/prefs.ts";
import { bestGuesser } from "../../src/web/state/around.ts";
import { explanation, headline } from "../../src/web/state/narration.ts";
import { Toast } from "../../src/web/ui/Toast.tsx";
import { loadWords } from "../../src/web/words/around.ts";
import {
  ASHA,
  CALLED,
  clientOf,
  NANI,
  plain,
  RAVI,
  roomNotice,
  SETTINGS,
  tableNotice,
  textsOf,
} from "./support/room.ts";

await loadWords();
setPrefs({ hasPlayed: true });

const AFTER_F5 = { moves: "f5", turn: "safed", legal: ["f4", "d6", "f6"], flipped: ["e5"] };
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
const blackHas = (help, more) => ({ seats: { kaala: { help, ...more }, safed: {} } });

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
    tap: (square) => guesses.tap(square, client.room.table.value),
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
  assert.equal(phoneOf(ASHA, table).remark(), "One more timeout ends your extra time.");
  assert.doesNotMatch(explanation(clientOf(ASHA, table).room), /lose/);
});

test("help is offered beside Ready only where it is of use", () => {
  const offerTo = (you) =>
    textsOf(HelpOffer, clientOf(RAVI, tableNotice(CALLED), { type: "you", ...you }));
  assert.deepEqual(offerTo({}), []);
  assert.deepEqual(offerTo({ offered_help: true }), ["Give a hand"]);
  assert.deepEqual(offerTo({ help_again: { corners: 1 } }), ["Same help again"]);
});

test("everyone is told what was given", () => {
  const table = tableNotice({ ...CALLED, ...blackHas({ time: true, corners: 1 }) });
  assert.deepEqual(
    [ASHA, RAVI, NANI].flatMap((me) => textsOf(HelpGiven, clientOf(me, table))),
    ["Ravi gives you", "You give Asha", "Ravi gives Asha"].map(
      (who) => `🤝 ${who} a hand: extra time, 1 corner.`,
    ),
  );
});

test("when both ask for something, each player sees the other's question", () => {
  const table = tableNotice({ ...AFTER_F5, undo_asked: "kaala", pause_asked: true });
  const asked = (me) => textsOf(Requests, clientOf(me, table));
  assert.deepEqual(asked(ASHA), ["Ravi asks for a pause.", "Allow", "No"]);
  assert.deepEqual(asked(RAVI), ["Asha asks to take that move back.", "Allow", "No"]);
  assert.deepEqual(asked(NANI), []);
});

test("the end of a request is told", () => {
  for (const [me, before, now, expected] of [
    [NANI, AFTER_F5, {}, "Asha took back f5."],
    [ASHA, { ...AFTER_F5, undo_asked: "kaala" }, AFTER_F5, "Your move stands."],
    [ASHA, { pause_asked: true }, {}, "No pause. It is still your turn."],
    [ASHA, { pause_asked: true }, { paused: true }, ""],
    [RAVI, { paused: true }, {}, "The pause is over."],
    [RAVI, blackHas({ time: true }), {}, "Asha is back to the usual time for a move."],
  ]) {
    const news = newsBetween(clientOf(me).room, tableNotice(now), tableNotice(before));
    assert.equal(plain(news), expected);
  }
});

test("a pause heads the status line", () => {
  assert.equal(headline(clientOf(ASHA, tableNotice({ paused: true })).room), "Paused");
});

test("guessers who are level are both the best", () => {
  const guessers = [NANI, RAVI, ASHA].map((person, at) => ({ person, right: at < 2 ? 4 : 1 }));
  const best = bestGuesser(clientOf(ASHA).room, guessers);
  assert.equal(plain(best), "Best guesser: Nani, Ravi (4 right)");
});
