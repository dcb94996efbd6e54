import { marked, square, squaresCalled } from "../support/board.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, enter, expect, keptForOffline, test, toast } from "../support/pages.ts";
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
  await expect(caption(page).locator("h2")).toContainText("glowing square");
  await expect(caption(page).locator("p")).toHaveText(/^(It|Looking) [^.]+\.$/);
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
  for (const choice of ["12", "White", "Start"]) await button(page, choice).press("Enter");
  await expect(caption(page)).toContainText("Your turn (White)");
  await expect(gotis(page)).toHaveCount(5);
  expect(await savedGame(page)).toMatchObject({ colour: "safed", rung: 12 });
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

test("a won game says so, and leads to its review and to a higher level", async ({
  phone,
  server,
}) => {
  const saved = { moves: WIPEOUT.slice(0, -2), colour: "kaala", level: 1 };
  const page = await resume(await phone(), server, saved);
  await square(page, WIPEOUT.slice(-2)).tap();
  await expect(caption(page)).toContainText("you win!You 13, computer 0.");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText("The palat moment: move 8");
  await button(page, "Close").click();
  await button(page, "Play level 2").click();
  await expect(gotis(page)).toHaveCount(4);
  await expect(page.locator(".sides")).toContainText("Level 2");
});

test("a win that was played on from a review earns no level", async ({ phone, server }) => {
  const page = await phone();
  await page.goto(`${server.url}/practice?from=${WIPEOUT.slice(0, -2)}&colour=kaala&lang=en`);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  await square(page, WIPEOUT.slice(-2)).tap();
  await expect(button(page, "Play again")).toBeVisible();
  await visit(page, server, "/games");
  await expect(page.getByRole("button", { name: "Played on from move 8" })).toBeVisible();
});

test("a double tap on Undo takes back one turn", async ({ phone, server }) => {
  const saved = { moves: "f5d6c3d3", colour: "kaala", rung: 1 };
  const page = await resume(await phone({ tapGuards: true }), server, saved);
  const { x, y } = await button(page, "Undo").boundingBox();
  // The moment lasts until the test ends it, however slow the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (let tap = 0; tap < 2; tap++) {
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(gotis(page)).toHaveCount(6);
  }
  expect((await savedGame(page)).moves).toBe("f5d6");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await button(page, "Undo").tap();
  await expect(gotis(page)).toHaveCount(4);
});

test("a game that the release saved opens whole, at a level as strong", async ({
  phone,
  server,
}) => {
  const page = await resume(await phone(), server, { colour: "safed", level: 3, moves: "f5d6c3" });
  await expect(gotis(page)).toHaveCount(7);
  await expect(caption(page)).toContainText("Your turn (White)");
  await expect(page.locator(".sides")).toContainText("Level 7");
});

test("an older tab follows a newer game, and never overwrites it", async ({ phone, server }) => {
  const older = await resume(await phone(), server, { moves: "", colour: "kaala", level: 1 });
  await expect(gotis(older)).toHaveCount(4);
  const newer = await visit(await older.context().newPage(), server, "/practice");
  await square(newer, "f5").tap();
  await expect(gotis(newer)).toHaveCount(6);
  await newer.close();
  await expect(gotis(older)).toHaveCount(6);

  // A tab that was asleep hears of no change, and a page hears none that it makes itself.
  const missed = { moves: "c4e3f6e6", colour: "kaala", level: 2 };
  await older.evaluate(
    (game) => localStorage.setItem("palat-do:v1:practice", game),
    JSON.stringify(missed),
  );
  await squaresCalled(older, "legal move").first().tap();
  await expect(toast(older)).toContainText("another tab");
  await expect(gotis(older)).toHaveCount(8);
  expect(await savedGame(older)).toEqual(missed);
});

test("two play on one phone, and find the game in My games", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/");
  await page.getByRole("link", { name: "Two on one phone" }).click();
  for (const [ply, name] of WIPEOUT.match(/../g).entries()) {
    await expect(caption(page)).toContainText(ply % 2 ? "White's turn" : "Black's turn");
    if (ply === 4) await page.reload();
    await square(page, name).tap();
  }
  await expect(caption(page)).toHaveText("Black wins13–0");
  await visit(page, server, "/");
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("button", { name: "Two on one phone Black wins" }).click();
  await expect(page.getByLabel("The game's moves")).toHaveValue(WIPEOUT);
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

for (const first of ["Home", "a room"]) {
  test(`after one visit to ${first}, practice and the rules open with no network`, async ({
    phone,
  }) => {
    const server = await startServer();
    const page = await phone({ serviceWorkers: "allow" });
    let link = "";
    try {
      if (first === "Home") await visit(page, server, "/");
      else {
        const made = await fetch(`${server.url}/api/rooms`, { method: "POST" });
        link = `${server.url}/r/${(await made.json()).code}`;
        await enter(page, { link }, "Asha");
      }
      await keptForOffline(page);
    } finally {
      await server.stop();
    }
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    if (link) {
      await page.goto(link);
      await button(page, "How to play").click();
      await expect(page.getByRole("dialog").getByRole("heading").nth(1)).toBeVisible();
      await button(page, "Close").click();
      await button(page, "Play the computer").click();
    } else await visit(page, server, "/practice");
    await playOpening(page);
    await visit(page, server, "/rules");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("How to play");
    if (first === "a room") return;
    await visit(page, server, "/together");
    await expect(caption(page)).toContainText("Black's turn");
    // Hindi was never downloaded, so the lesson opens in the language that was.
    await visit(page, server, "/learn", "hi");
    await expect(caption(page)).toContainText("Trap and flip");
    await visit(page, server, `/g/${WIPEOUT}`);
    await expect(caption(page)).toContainText("The palat moment");
    await button(page, "Solve White's worst").click();
    await visit(page, server, "/puzzles");
    await expect(caption(page)).toContainText("e6 was played");
  });
}
