import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { marked, square, squaresCalled } from "../support/board.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, expect, test, toast } from "../support/pages.ts";
import { startServer } from "../support/server.ts";
import { caption, gotis, playOpening, resume, savedGame, visit } from "./helpers.ts";

test("practice from Home has replies, a hint and undo, and survives a reload", async ({
  phone,
  server,
}) => {
  const page = await visit(await phone(), server, "/");
  await page.getByRole("link", { name: "Play the computer" }).click();
  await playOpening(page);
  await square(page, "a1").tap();
  await expect(toast(page)).toContainText("Nothing would flip");

  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("glowing square");
  const [hint] = await marked(page, "pointed");
  await expect(square(page, hint)).toHaveAccessibleName(/legal move/);
  await square(page, hint).tap();
  await expect(gotis(page)).toHaveCount(8);
  await page.reload();
  await expect(gotis(page)).toHaveCount(8);

  await button(page, "Undo").click();
  await expect(gotis(page)).toHaveCount(6);
  await button(page, "Undo").click();
  await expect(gotis(page)).toHaveCount(4);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("as Safed at the top level, by keyboard, the computer opens", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/practice");
  for (const choice of ["4 · Master", "Safed", "Start"]) await button(page, choice).press("Enter");
  await expect(caption(page)).toContainText("Your turn (Safed)");
  await expect(gotis(page)).toHaveCount(5);
  expect(await savedGame(page)).toMatchObject({ colour: "safed", level: 4 });
  await expect(square(page, "d3")).toBeFocused();
  await squaresCalled(page, "legal move").first().press("Enter");
  await expect(gotis(page)).toHaveCount(7);
});

test("a reply to a move that was taken back never lands", async ({ phone, server }) => {
  const page = await phone();
  await page.clock.install();
  await resume(page, server, { moves: "", colour: "kaala", level: 1 });
  await expect(gotis(page)).toHaveCount(4);
  await page.clock.pauseAt(Date.now() + 600_000);
  await square(page, "f5").tap();
  await expect(caption(page)).toContainText("thinking");
  await button(page, "Undo").click();
  // The squares' labels need a frame. This is well short of the computer's pause.
  const gotisAfterAFrame = () => page.clock.runFor(20).then(() => gotis(page).count());
  await expect.poll(gotisAfterAFrame).toBe(4);
  await page.clock.runFor(5000);
  // The engine answers in order, so a hint comes after any reply.
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("Try the glowing square");
  expect((await savedGame(page)).moves).toBe("");
});

test("a won game says so, and leads to its review", async ({ phone, server }) => {
  const saved = { moves: WIPEOUT.slice(0, -2), colour: "kaala", level: 1 };
  const page = await resume(await phone(), server, saved);
  await square(page, WIPEOUT.slice(-2)).tap();
  await expect(caption(page)).toContainText("you win!You 13, computer 0.");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText("The palat moment: move 8");
});

test("a saved game that makes no sense gives a fresh board", async ({ phone, server }) => {
  const page = await resume(await phone(), server, { moves: "a1a1", colour: 7, level: 99 });
  await square(page, "f5").tap();
  await expect(gotis(page)).toHaveCount(6);
});

test("an engine that does not arrive is reported, and the saved game is kept", async ({
  phone,
  server,
}) => {
  const page = await phone();
  await page.context().route("**/*.wasm", (route) => route.abort());
  await resume(page, server, { moves: "f5d6", colour: "kaala", level: 2 });
  await expect(page.getByRole("alert")).toContainText("That did not load");
  await page.context().unrouteAll();
  await button(page, "Reload the page").click();
  await expect(gotis(page)).toHaveCount(6);
});

test("the lesson teaches four ideas and ends in practice", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/");
  await page.getByRole("link", { name: "Learn in a minute" }).click();
  await square(page, "a1").tap();
  await expect(caption(page)).toContainText("tap the glowing square, f5");
  const steps = [
    ["f5", ["e5"], "The trapped goti is yours"],
    ["f3", ["e3", "e4", "f4"], "three ways"],
    ["f3", ["f4"], "Safed has no move"],
    ["h1", ["g2"], "more gotis wins"],
  ];
  for (const [move, flipped, outcome] of steps) {
    await square(page, move).tap();
    await expect(caption(page)).toContainText(outcome);
    await expect(squaresCalled(page, "just flipped")).toHaveCount(flipped.length);
    for (const name of flipped)
      await expect(square(page, name)).toHaveAccessibleName(/Kaala.*flipped/);
    if (outcome.includes("no move")) await expect(page.locator(".to-move")).toContainText("You");
    await button(page, move === "h1" ? "Now play a game" : "Next").click();
  }
  await playOpening(page);
});

test("after one visit, practice, the lesson and review open with no network", async ({ phone }) => {
  const server = await startServer();
  const page = await phone({ serviceWorkers: "allow" });
  try {
    await visit(page, server, "/practice");
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("/wants-all"))))
      .toBe(true);
  } finally {
    await server.stop();
  }
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await playOpening(page);
  await visit(page, server, "/learn", "hi");
  await expect(caption(page)).toContainText("फँसाओ और पलटो");
  await visit(page, server, `/g/${WIPEOUT}`);
  await expect(caption(page)).toContainText("The palat moment");
});

test("the engine's module is at most 300 kB gzipped", () => {
  const modules = readdirSync("public/assets").filter((name) => name.endsWith(".wasm"));
  expect(modules).toHaveLength(1);
  expect(gzipSync(readFileSync(`public/assets/${modules[0]}`)).length).toBeLessThanOrEqual(300_000);
});
