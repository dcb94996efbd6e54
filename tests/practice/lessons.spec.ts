import { marked, square, squaresCalled } from "../support/board.ts";
import { button, expect, test } from "../support/pages.ts";
import { caption, gotis, resume, savedGame, visit } from "./helpers.ts";

test("the first lesson ends in a win, and asks before it replaces a game", async ({
  phone,
  server,
}) => {
  const page = await resume(await phone(), server, { moves: "f5d6c3", colour: "safed", rung: 8 });
  await visit(page, server, "/learn");
  await square(page, "a1").tap();
  await expect(caption(page)).toContainText("tap the glowing square, f5");
  const steps = [
    ["f5", 1, "The trapped disc is yours"],
    ["f3", 3, "three ways"],
    ["f3", 1, "White has no move"],
    ["h1", 1, "That corner is yours"],
    ["e3", 5, "you win 13–0"],
  ];
  for (const [move, flips, outcome] of steps) {
    await expect(square(page, move)).toHaveAccessibleName(/legal move/);
    await square(page, move).tap();
    await expect(caption(page)).toContainText(outcome);
    await expect(squaresCalled(page, "just flipped")).toHaveCount(flips);
    if (outcome.includes("no move")) await expect(page.locator(".to-move")).toContainText("You");
    await button(page, "Next").click();
  }
  await button(page, "Now play a game").click();
  await expect(page.locator(".board-card")).toContainText("unfinished game at level 8");
  await button(page, "Go on with that game").click();
  await expect(gotis(page)).toHaveCount(7);
  expect(await savedGame(page)).toEqual({ moves: "f5d6c3", colour: "safed", rung: 8 });
  await visit(page, server, "/learn");
  await expect(caption(page)).toContainText("A corner beats a big flip");
});

test("a double tap skips no step, however slow it is", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/learn");
  for (const [name, said] of [
    ["Show me", "The trapped disc is yours"],
    ["Next", "A line can run across"],
  ]) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    for (let tap = 0; tap < 2; tap++) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(caption(page)).toContainText(said);
    }
    await expect(button(page, name)).toBeDisabled();
  }
});

test("later lessons show what a wrong move leads to", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/learn");
  const play = async (move, said) => {
    await expect(square(page, move)).toHaveAccessibleName(/legal move/);
    await square(page, move).tap();
    await expect(caption(page)).toContainText(said);
  };
  await button(page, "Squares beside a corner").click();
  await play("g7", "Now White can take the corner h8");
  await expect.poll(() => marked(page, "pointed")).toEqual(["h8"]);
  await button(page, "Try again").click();
  await play("c5", "Yes!");
  await button(page, "Next").click();
  await play("e3", "Yes!");
  await button(page, "Next").click();

  await button(page, "Another lesson: Leaving few moves").click();
  await play("e8", "That leaves White 9 moves");
  await button(page, "The endgame").click();
  await play("g7", /You win \d+–\d+! White had no reply/);
  await expect(gotis(page)).toHaveCount(64);
  await page.reload();
  await expect(page.getByRole("button", { name: "Done" })).toHaveText(/Squares beside a corner/);
});
