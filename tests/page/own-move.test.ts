// One's own move is drawn at the tap, and the room stays the judge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, play } from "../../benches/peer/reversi.js";
import { withGotiPlayed } from "../../src/web/board/flips.ts";
import { SQUARES } from "../../src/web/board/squares.ts";
import { OwnMove } from "../../src/web/table/own-move.ts";
import { Toast, toast } from "../../src/web/ui/Toast.tsx";
import { fakeNetwork } from "./support/network.ts";
import { AFTER_F5, ASHA, clientOf, roomNotice, tableNotice, textsOf } from "./support/room.ts";

test("the flips are those of another implementation, on every square of 30 games", () => {
  for (let seed = 1; seed <= 30; seed++) {
    for (let game = newGame(); game.turn; ) {
      const { board, turn, legal, moves } = game;
      const playable = SQUARES.filter((square) => withGotiPlayed(board, square, turn));
      assert.deepEqual(playable.toSorted(), legal.toSorted(), moves);
      const square = legal[(seed * (moves.length + seed)) % legal.length];
      game = play(game, square);
      const drawn = withGotiPlayed(board, square, turn);
      assert.deepEqual(
        [drawn.board, drawn.flipped.toSorted()],
        [game.board, game.flipped.toSorted()],
      );
    }
  }
});

const WELCOME = [{ type: "welcome", you: ASHA }, roomNotice()];

/** Asha has tapped a square, and the room has not answered. */
async function afterTapping(context, square, table = {}) {
  const network = fakeNetwork(context);
  const client = clientOf(ASHA);
  client.enter({});
  await network.pass(500);
  network.socket.tell(...WELCOME, tableNotice(table));
  const ownMove = new OwnMove(client);
  context.after(ownMove.follow());
  toast("");
  ownMove.tap(square, "kaala");
  const moves = () => network.socket.sent.filter(({ type }) => type === "move");
  return { network, ownMove, moves, drawn: () => ownMove.sent.value?.flipped };
}

const said = () => textsOf(Toast).join();

test("a move is drawn until the room's table has it, and is sent once", async (context) => {
  const { network, ownMove, moves, drawn } = await afterTapping(context, "f5");
  ownMove.tap("f5", "kaala");
  network.socket.tell(tableNotice({ offer: "safed" }));
  assert.deepEqual([drawn(), moves().length], [["e5"], 1]);
  network.socket.tell(tableNotice(AFTER_F5));
  await network.pass(6000);
  assert.deepEqual([drawn(), said()], [undefined, ""]);
});

test("a second tap on a move that the room has taken is not scolded", async (context) => {
  const { network, ownMove } = await afterTapping(context, "f5");
  const board = `${".".repeat(27)}sk......kkk${".".repeat(26)}`;
  network.socket.tell(tableNotice({ ...AFTER_F5, board }));
  ownMove.tap("f5", "kaala");
  assert.equal(said(), "");
  ownMove.tap("f6", "kaala");
  assert.match(said(), /not your turn/);
});

test("a refused move is put back, with the reason", async (context) => {
  const { network, moves, drawn } = await afterTapping(context, "f5");
  network.socket.tell({ type: "refused", reason: "stale", id: moves()[0].id });
  assert.equal(drawn(), undefined);
  assert.match(said(), /^Your move did not count\. That came too late/);
});

for (const [what, square, table, flips] of [
  ["with the dots hidden, a good move is drawn", "f5", { legal: [] }, ["e5"]],
  ["with the dots hidden, a bad move is only sent", "a1", { legal: [] }, undefined],
  ["in a pause, a move is only sent", "f5", { legal: [], paused: true }, undefined],
]) {
  test(what, async (context) => {
    const { moves, drawn } = await afterTapping(context, square, table);
    assert.deepEqual([drawn(), moves().length], [flips, 1]);
  });
}

const SILENCES = {
  "the line drops": (network) => network.socket.drop(),
  "no answer comes": (network) => network.pass(5100),
  "the page is welcomed afresh": (network) => network.socket.tell(...WELCOME),
};

for (const [silence, begin] of Object.entries(SILENCES)) {
  for (const [table, outcome] of [
    [{}, /did not arrive\. Please play it again/],
    [AFTER_F5, /did count/],
    [{ ...AFTER_F5, moves: "d3", auto: "kaala" }, /did not count/],
  ]) {
    test(`when ${silence} the move is put back, and then: ${outcome.source}`, async (context) => {
      const { network, drawn } = await afterTapping(context, "f5");
      await begin(network);
      assert.equal(drawn(), undefined);
      assert.match(said(), /may not have arrived/);
      await network.pass(1000);
      network.socket.tell(...WELCOME, tableNotice(table));
      assert.match(said(), outcome);
    });
  }
}
