// The big screen's connection, and what it says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { commentary, guessLines } from "../../src/web/display/commentary.ts";
import { Connection } from "../../src/web/display/connection.ts";
import { NANI, plain, RAVI, roomNotice, tableNotice } from "./support/room.ts";

const AFTER_F5 = tableNotice({ moves: "f5", turn: "safed" });

function displayOf(...notices) {
  const connection = new Connection("7K3MQ9XD");
  const sent = [];
  connection.line.send = (text) => sent.push(JSON.parse(text)) > 0;
  const hear = (...more) => more.map((notice) => connection.receive(notice));
  hear(roomNotice(), tableNotice(), ...notices);
  return { connection, sent, hear };
}

test("it keeps a token of its own, which is not that of the browser's person", () => {
  localStorage.setItem("palat-do:v1:token", '"the-person"');
  const [first, second] = [displayOf(), displayOf()].map(({ connection, sent }) => {
    connection.sayHello();
    return sent[0];
  });
  assert.deepEqual(first, { type: "hello", v: 1, token: second.token, display: true, lean: true });
  assert.match(first.token, /^[0-9a-f]{32}$/);
});

test("only a final refusal stops it", () => {
  const { connection, hear } = displayOf({ type: "refused", reason: "rate_limited" });
  assert.equal(connection.refusal.value, null);
  hear({ type: "refused", reason: "display_closed" });
  assert.equal(connection.refusal.value, "display_closed");
});

test("it counts guesses before the move, names who was right after, and forgets on a take-back", () => {
  const { connection, hear } = displayOf({ type: "guess_count", game: 1, ply: 0, count: 2 });
  assert.deepEqual(guessLines(connection), ["2 have guessed"]);
  hear(AFTER_F5, { type: "guessed", game: 1, ply: 0, right: [NANI] });
  assert.deepEqual(guessLines(connection).map(plain), ["Nani guessed it!"]);
  hear(tableNotice());
  assert.deepEqual(commentary(connection).map(plain), ["Asha's turn", "Asha took back f5."]);
  assert.deepEqual(guessLines(connection), ["Guess the move on your phone"]);
  hear(AFTER_F5);
  assert.doesNotMatch([...commentary(connection), ...guessLines(connection)].join(), /Nani|took/);
});

test("like cheers join, whether they come singly or gathered", () => {
  const { connection } = displayOf(
    { type: "reaction", reaction: "wah", from: NANI },
    { type: "cheers", cheers: [{ reaction: "wah", from: [NANI, RAVI] }] },
  );
  assert.deepEqual(connection.shouts.value, [{ reaction: "wah", from: RAVI, times: 3 }]);
});
