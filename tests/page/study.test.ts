import assert from "node:assert/strict";
import { test } from "node:test";
import { keepGame, myGames, playedGame } from "../../src/web/study/my-games.ts";
import { nextLevel } from "../../src/web/study/practice/next-level.ts";
import { readGame, writeGame } from "../../src/web/study/practice/saved-game.ts";

const store = (key, value) => localStorage.setItem(`palat-do:v1:${key}`, JSON.stringify(value));

test("the release's four levels open as levels of the same strength", () => {
  const levels = [1, 2, 3, 4, 99].map((level) => {
    store("practice", { colour: "safed", level, moves: "f5d6c3" });
    assert.partialDeepStrictEqual(readGame("practice"), { colour: "safed", moves: "f5d6c3" });
    return readGame("practice").level;
  });
  assert.deepEqual(levels, [1, 4, 7, 12, 1]);
});

test("every level reads back as it was saved", () => {
  for (let level = 1; level <= 12; level++) {
    writeGame("practice", { colour: "kaala", level, moves: "" });
    assert.equal(readGame("practice").level, level);
  }
});

test("a game saved with both a strength and a level opens at that level, and is saved with one", () => {
  store("practice", { colour: "safed", level: 2, rung: 5, moves: "f5" });
  writeGame("practice", readGame("practice"));
  const saved = JSON.parse(localStorage.getItem("palat-do:v1:practice"));
  assert.deepEqual(saved, { colour: "safed", rung: 5, moves: "f5" });
});

test("the next level follows the result, within the ladder", () => {
  const margins = [64, 2, 0, -10, -30];
  const from = (level) => margins.map((margin) => nextLevel(level, margin));
  assert.deepEqual(from(5), [7, 6, 5, 5, 4]);
  assert.deepEqual(from(1), [3, 2, 1, 1, 1]);
  assert.deepEqual(from(12), [12, 12, 12, 12, 11]);
});

test("My games keeps the last fifty, each once, whatever was stored before", () => {
  store("games", { not: "a list" });
  for (let game = 0; game < 120; game++) {
    keepGame({ id: `${game >> 1}`, game: { moves: "f5" }, gotis: {}, me: null });
  }
  const ids = myGames().map(({ id }) => id);
  assert.deepEqual([ids.length, ids[0], ids[49]], [50, "59", "10"]);
});

test("a room's game keeps its start, its ending and the app's moves", () => {
  const game = (reason) =>
    playedGame({ result: { reason, winner: "safed" }, start: "k2-", moves: "f5", auto_plies: [0] });
  const ending = { reason: "timeouts", winner: "safed" };
  assert.deepEqual(game("timeouts"), { moves: "k2-f5", ending, auto_plies: [0] });
  assert.equal(game("count").ending, undefined);
});
