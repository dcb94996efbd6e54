import { square } from "../support/board.ts";
import { button, expect } from "../support/pages.ts";
import { sentence } from "../support/words.ts";

/** Safed wins 46-17, after Kaala's e1 on move 19. */
export const LONG_GAME =
  "f5d6c5f4d7c6e3f6e6b5a4c3d3d2g5c4e7e2e1f3g3a6c1f2f1d1b6f7b3c2f8a2a3a5b4d8c7g6g4h6h5h4h3h2b2a1b1g2h1a7h7g1b7a8b8c8e8g8g7";

export const READY = sentence("table.ready");

const SAVED = "palat-do:v1:practice";

export const caption = (page) => page.locator(".caption");
export const gotis = (page) =>
  page.locator(`.study .square[aria-label]:not([aria-label*="${sentence("board.emptySquare")}"])`);
export const savedGame = (page) => page.evaluate((key) => JSON.parse(localStorage[key]), SAVED);

export async function visit(page, server, path, language = "en") {
  await page.goto(`${server.url}${path}?lang=${language}`);
  return page;
}

/** Opens practice in a browser that has this stored. */
export async function resume(page, server, saved) {
  await visit(page, server, "/");
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [SAVED, JSON.stringify(saved)],
  );
  return visit(page, server, "/practice");
}

/** Starts a first game as Kaala, plays f5 and waits for the reply. */
export async function playOpening(page) {
  await button(page, "Start").click();
  await square(page, "f5").tap();
  await expect(gotis(page)).toHaveCount(6);
}
