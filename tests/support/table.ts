// One page at a table with people who need none, for tests about that one page.

import { expectLastMove, square } from "./board.ts";
import { Client, squaresOf } from "./client.ts";
import { button, expect } from "./pages.ts";

/** Starts a game with the page as Kaala, and returns its opponent. */
export async function playAgainstClient(page, room, name = "Ravi") {
  return playAgainst(page, await Client.join(room, name));
}

export async function playAgainst(page, safed) {
  safed.send({ type: "queue", join: true });
  await safed.until(() => safed.table.safed);
  await button(page, "I want to play!").click();
  await safed.until(() => safed.table.kaala);
  safed.send({ type: "ready", game: safed.table.game });
  await button(page, "Ready").click();
  await expect(page.locator(".board.active")).toBeVisible();
  // The buttons follow the board by a few frames.
  await expect(page.locator(".actions")).toBeHidden();
  await safed.until(() => safed.table.turn);
  return safed;
}

export async function playOn(page, safed, transcript) {
  for (const name of squaresOf(transcript)) {
    const played = safed.table.moves.length;
    if (safed.table.turn === "safed") safed.move(name);
    else await square(page, name).tap();
    await safed.until(() => safed.table.moves.length > played);
    await expectLastMove(page, name);
  }
}
