import assert from "node:assert/strict";
import { test } from "node:test";
import { keepGame, myGames, playedGame } from "../../src/web/study/my-games.ts";
import { nextLevel } from "../../src/web/study/practice/next-level.ts";
import { readGame, writeGame } from "../../src/web/study/practice/saved-game.ts";
import {
  keepPuzzles,
  notePuzzleTried,
  unsolvedPuzzles,
} from "../../src/web/study/puzzles/puzzles.ts";
import { worstOf } from "../../src/web/study/review/worst.ts";
import { stripOf } from "../../src/web/study/strip.ts";
import { ASHA, CALLED, clientOf, NANI, plain, RAVI, tableNotice } from "./support/room.ts";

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
  const from = (level) =>
    margins.map((margin) => nextLevel(level, 32 + margin / 2, 32 - margin / 2));
  assert.deepEqual(from(5), [7, 6, 5, 5, 4]);
  assert.deepEqual(from(1), [3, 2, 1, 1, 1]);
  assert.deepEqual(from(12), [12, 12, 12, 12, 11]);
  assert.equal(nextLevel(5, 0, 13), 4);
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

test("a side's worst three begin with the moment, and hold no move that was not its own", () => {
  const losses = { 2: 50, 4: 12, 6: 30, 7: 60, 8: 5, 10: 40, 12: 25, 14: 2 };
  const mistakes = Object.entries(losses).map(([ply, loss]) => ({
    ply: Number(ply),
    loss,
    by: ply % 2 ? "safed" : "kaala",
    grade: loss === 5 ? "slip" : "mistake",
  }));
  const worst = (moment, given) =>
    worstOf("kaala", { mistakes, moment }, { auto_plies: [10] }, given).map(({ ply }) => ply);
  assert.deepEqual(worst(null), [2, 6, 12]);
  assert.deepEqual(worst({ ply: 4 }), [4, 2, 6]);
  assert.deepEqual(worst(null, 8), [12, 14, 8]);
});

test("a puzzle stays until it is solved, and a second review does not bring it back", () => {
  store("puzzles", { not: "a list" });
  const [a, b, c, d] = ["f5", "c4", "d3", "e6"].map((moves) => ({ moves }));
  const waiting = () => unsolvedPuzzles().map(({ moves }) => moves);
  keepPuzzles([a, d]);
  keepPuzzles([a, b, c], [a, d]);
  notePuzzleTried(a, false);
  notePuzzleTried(b, true);
  assert.deepEqual(waiting(), ["d3", "f5"]);
  keepPuzzles([a, b, c]);
  assert.deepEqual(waiting(), ["d3", "f5"]);
  keepPuzzles([b], [b]);
  assert.deepEqual(waiting(), ["d3", "f5"]);
});

test("the strip over practice says the most pressing thing, and a count only if it decided", () => {
  const kind = (reader, table) => stripOf(clientOf(reader, tableNotice(table)).room, {}).kind;
  assert.deepEqual(
    [kind(ASHA, {}), kind(RAVI, CALLED), kind(NANI, {})],
    ["playing", "called", "live"],
  );
  const said = (reason, news) => {
    const result = { game: 0, reason, winner: "safed", players: { kaala: ASHA, safed: RAVI } };
    const { room } = clientOf(
      NANI,
      tableNotice({ ...CALLED, result, board: "kkks".padEnd(64, ".") }),
    );
    room.apply({ type: "you", news });
    return plain(stripOf(room, {}).text);
  };
  assert.equal(said("resign"), "Ravi wins! Asha resigned.");
  assert.match(said("count"), /wins! 3–1$/);
  assert.match(said("count", ["left_queue"]), /you have left the queue/);
});
