// A server that is down for longer than a seat is held.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, UNHURRIED } from "../support/fixtures.ts";
import { rejoin, twoPlaying } from "../support/games.ts";
import { launch } from "../support/killable.ts";
import { makeRoom } from "../support/server.ts";

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("a restart with nobody connected voids no game", async ({}, info) => {
  const vars = { ...UNHURRIED, HOLD_MS: "6000" };
  const before = await launch(vars, info.outputPath());
  const room = await makeRoom(before.url);
  const players = await twoPlaying(room);
  await Promise.all(players.map((player) => player.close()));
  await before.kill();
  await sleep(9000);
  const after = await launch(vars, info.outputPath());
  try {
    const back = await rejoin({ ...room, url: after.url }, players[0]);
    expect(back.table).toMatchObject({ game: 1, phase: "playing", result: null });
  } finally {
    await after.kill();
  }
});
