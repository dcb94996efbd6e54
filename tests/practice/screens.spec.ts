import AxeBuilder from "@axe-core/playwright";
import { square } from "../support/board.ts";
import { playMoves } from "../support/client.ts";
import { twoPlaying, WIPEOUT } from "../support/games.ts";
import { button, expect, fromMenu, openResult, test } from "../support/pages.ts";
import { caption, playOpening, visit } from "./helpers.ts";

const SIZES = [
  [320, 568],
  [568, 320],
  [844, 390],
  [1280, 720],
  [390, 844],
];

/** At every size the board and its controls need no scrolling, and axe finds nothing. */
async function expectUsable(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const parts = page.locator(
      ".study :is(.live-score, .board, .tools, .paste, .board-card .primary)",
    );
    expect(await parts.count()).toBeGreaterThan(0);
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test("the pages fit and are accessible, in the light", async ({ phone, server }) => {
  const page = await visit(await phone({ reducedMotion: "reduce" }), server, "/practice");
  await expect(button(page, "Start")).toBeVisible();
  await expectUsable(page);
  await visit(page, server, "/learn", "hi-Latn");
  await expect(caption(page)).toBeVisible();
  await expectUsable(page);
  await visit(page, server, "/g/f5a1");
  await expect(page.getByRole("alert")).toContainText("Move 2");
  await expectUsable(page);
  // The reason for this game's move 27 has the longest sentence.
  await visit(
    page,
    server,
    "/g/f5d6c5f4d7c6e3f6e6b5g3f7e7c8d8c3b8e8f8c7d3c4b4d2d1a5c2f3f2b3a6b6a4e2a7c1b1a2e1g1b7h4h3g4g5a8a3g2a1f1h1h2h5g8g7h7h8h6b2g6",
    "hi-Latn",
  );
  await page.getByRole("slider").fill("27");
  await expect(caption(page)).toContainText("raaste mil gaye");
  await expectUsable(page);
});

test("a room's sheets fit and are accessible, in the dark", async ({ room, guest }) => {
  const players = await twoPlaying(room);
  const page = await guest("Meera", { colorScheme: "dark", reducedMotion: "reduce" });
  await fromMenu(page, "Play the computer");
  await playOpening(page);
  await expectUsable(page);
  await button(page, "Close").click();
  await fromMenu(page, "Learn in a minute");
  await expect(caption(page)).toBeVisible();
  await square(page, "f5").tap();
  await expectUsable(page);
  await button(page, "Close").click();
  await playMoves(players, WIPEOUT);
  await openResult(page);
  await button(page, "Where did it turn?").click();
  await expect(button(page, "Palat moment")).toBeVisible();
  await expectUsable(page);
  await button(page, "Find the better move").click();
  await button(page, "Show the answer").click();
  await expect(page.locator(".worths li").first()).toBeVisible();
  await expectUsable(page);
});
