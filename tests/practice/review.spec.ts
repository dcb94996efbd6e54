import { expectLastMove, letterAt, marked, square } from "../support/board.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, expect, stopTime, test } from "../support/pages.ts";
import { caption, gotis, LONG_GAME, resume, savedGame, visit } from "./helpers.ts";

async function paste(page, text) {
  await page.getByLabel("Paste a game").fill(text);
  await button(page, "Open the review").click();
}

test("a shared link replays the palat moment, and marks both sides' mistakes", async ({
  phone,
  server,
}) => {
  const page = await phone();
  await page.addInitScript(() => {
    window.progress = new Set();
    const note = () => progress.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document, { subtree: true, attributes: true });
  });
  await visit(page, server, `/g/${LONG_GAME}`);
  await expect(caption(page)).toContainText("The palat moment: move 19");
  expect(await page.evaluate(() => progress.size)).toBeGreaterThan(10);
  await expect(caption(page)).toContainText("Black's e1 gave White 13 moves to choose from");
  await expectLastMove(page, "e1");
  expect(await marked(page, "pointed")).toEqual([]);
  await expect(page.locator(".graph")).toHaveText("");
  for (const side of ["kaala", "safed"])
    await expect(page.locator(`.lane.${side} .grade-dot`).first()).toBeVisible();

  await page
    .getByRole("button", { name: /^Black 41 h5 ?Mistake/ })
    .first()
    .click();
  await expect(caption(page)).toContainText(/^Move \d+: Mistake.*It cost (about|exactly) \d+\.$/);
  await expect(caption(page)).toBeInViewport();
  await expect(page.getByLabel("The game's link")).toHaveValue(`${server.url}/g/${LONG_GAME}`);
  await expect(page.getByLabel("The game's moves")).toHaveValue(LONG_GAME);

  await button(page, "हिन्दी").click();
  await button(page, "पलट मोमेंट").click();
  await expect(caption(page)).toContainText("पलट मोमेंट: चाल 19काली गोटी की चाल e1");
});

test("the palat moment turns slowly enough to follow", async ({ phone, server }) => {
  const page = await visit(
    await phone({ reducedMotion: "no-preference" }),
    server,
    `/g/${WIPEOUT}`,
  );
  await expect(button(page, "Palat moment")).toBeVisible();
  await button(page, "To the start").click();
  await stopTime(page);
  await button(page, "Palat moment").click();
  await expect.poll(() => page.clock.runFor(100).then(() => marked(page, "last"))).toEqual(["e6"]);
  // In a game, this goti would have turned within 400 ms.
  await page.clock.runFor(500);
  expect(await letterAt(page, "e5")).toBe("k");
  await page.clock.runFor(1500);
  expect(await letterAt(page, "e5")).toBe("s");
});

test("buttons, keys and the slider step through a game", async ({ phone, server }) => {
  const page = await visit(await phone(), server, `/g/${LONG_GAME}`);
  const slider = page.getByRole("slider");
  const steps = [
    [() => button(page, "To the start").click(), 0, "The start"],
    [() => button(page, "Previous move").click(), 0, "The start"],
    [() => button(page, "Next move").click(), 1, "Move 1: Black, f5"],
    [() => page.keyboard.press("ArrowRight"), 2, "Move 2: White, d6"],
    [() => page.keyboard.press("End"), 59, "White won by 29."],
    [() => page.keyboard.press("ArrowLeft"), 58, "Exact: with best play White wins by 29."],
    [() => slider.fill("40"), 40, "Exact:"],
    [() => slider.press("ArrowLeft"), 39, "Estimate:"],
    [() => button(page, "To the end").click(), 59, "Move 59"],
  ];
  for (const [step, ply, said] of steps) {
    await step();
    await expect(gotis(page)).toHaveCount(4 + ply);
    await expect(caption(page)).toContainText(said);
  }
});

test("on a small phone the link scrolls into view, and copies", async ({ phone, server }) => {
  const viewport = { width: 320, height: 568 };
  const page = await phone({ viewport, permissions: ["clipboard-read"] });
  await visit(page, server, `/g/${WIPEOUT}`);
  await square(page, "d4").hover();
  await page.mouse.wheel(0, 2000);
  await expect(page.getByLabel("The game's link")).toBeInViewport();
  await button(page, "Copy").first().click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a pasted game opens however it is written", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/");
  await page.getByRole("link", { name: "Review a game" }).click();
  const spellings = [
    ['[Black "Asha"]\n[Result "13-0"]\n\n1. F5 D6 2. C5 F6\n3. E7 F4 4. G5 E6 5. E3 13-0', WIPEOUT],
    [`Dekho! ${server.url}/g/${WIPEOUT}`, WIPEOUT],
    ["f5, f4, e3, d2, g4, g5, g3, g2, h4, d6, f3, pass, h1", "f5f4e3d2g4g5g3g2h4d6f3h1"],
  ];
  for (const [text, moves] of spellings) {
    await paste(page, text);
    await expect(page.getByLabel("The game's moves")).toHaveValue(moves);
    expect(page.url()).toBe(`${server.url}/g/${moves}`);
    await visit(page, server, "/review");
  }
});

test("a faulty game is kept, with its move and the cause named", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/g/F5d6a1");
  await expect(page.getByRole("alert")).toHaveText(/Move 3, .*a1.*nothing would flip/);
  await expect(page.getByRole("textbox")).toHaveValue("F5d6a1");
  const faults = [
    ["f5 d6 f5", /Move 3, .*f5.*already has a disc/],
    ["f5 z9", /Move 2, .*z9.*no such square/],
    ["f5 pass d6", /Move 2, .*pass.*not allowed/],
    ["", /no moves/],
    ["(;GM[1]SZ[19];B[pd])", /another game/],
  ];
  for (const [text, message] of faults) {
    await paste(page, text);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.getByRole("textbox")).toHaveValue(text);
  }
});

test("a file of several games offers a choice, and says what it left out", async ({
  phone,
  server,
}) => {
  const page = await visit(await phone(), server, "/review");
  const pick = (text) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "club.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick("f5 ".repeat(400_000));
  await expect(page.getByRole("alert")).toHaveText(/too long/);
  await pick("Group C4\nf5d6c3d3c4f4\nf4d3c6d6c5f5e6\nf5f6e6f4e9");
  await expect(page.getByRole("heading", { name: "3 games found" })).toBeVisible();
  await expect(page.getByText(/Left out.*c4/)).toBeVisible();
  await expect(page.getByRole("button", { name: /Game 3.*no such square/ })).toBeDisabled();
  await page.getByRole("button", { name: "Game 2" }).click();
  await expect(page.getByLabel("The game's moves")).toHaveValue("f5d6c3d3c4f4e3");
  await expect(page.getByText("numbered from the bottom")).toBeVisible();
});

test("a file in UTF-16 opens, and a screenshot is refused as one", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/review");
  const pick = (buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name: "game", mimeType: "", buffer });
  await pick(await page.screenshot());
  await expect(page.getByRole("alert")).toHaveText(/a picture/);
  await pick(Buffer.from(`\ufeff[Black "आशा"]\r\n${WIPEOUT}`, "utf16le"));
  await expect(page.locator(".sides")).toContainText("आशा");
  await page.reload();
  await expect(page.getByLabel("The game's moves")).toHaveValue(WIPEOUT);
  await expect(page.locator(".sides")).toContainText("आशा");
});

test("a record's result is told, though the board says otherwise", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/review");
  await paste(page, `[Result "0-1"]\n[Termination "time forfeit"]\n${WIPEOUT}`);
  await expect(caption(page)).toContainText("Black lost on time");
  await button(page, "To the end").click();
  await expect(caption(page)).toContainText(/Move 9.*Black lost on time/);
});

test("a position opens alone, and again after a reload", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/review");
  await paste(page, "------------------XO------XXXO-----OOX-----O-------------------- O; c2:+2;");
  await expect(caption(page)).toContainText("White to move");
  await page.reload();
  await expect(caption(page)).toContainText("White to move");
  await expect(gotis(page)).toHaveCount(10);
  await expect(button(page, "Play on from here")).toBeEnabled();
  await expect(page.locator(".graph, .mistakes")).toHaveCount(0);
  await expect(button(page, "Palat moment")).toHaveCount(0);
});

test("exported moves open as the same game, corners and ending too", async ({ phone, server }) => {
  const path = "/g/s2-f5d6c3?end=resign&winner=kaala";
  const page = await visit(await phone(), server, "/");
  await page.goto(server.url + path);
  const exported = await page.getByLabel("The game's moves").inputValue();
  await visit(page, server, "/review");
  await paste(page, exported);
  await expect(page.getByLabel("The game's link")).toHaveValue(server.url + path);
});

test("a link's ending and the app's moves keep the blame off people", async ({ phone, server }) => {
  const page = await visit(await phone(), server, "/");
  const open = (path) => page.goto(`${server.url}/g/${path}&lang=en`);
  await open(`${WIPEOUT.slice(0, -2)}?end=resign&winner=safed`);
  await expect(caption(page)).toContainText(
    /^Black resignedNo single move decided it.*Black is ahead/,
  );
  await expect(page.locator(".turning-point")).toHaveCount(0);
  await open(`${WIPEOUT}?auto=7`);
  await expect(caption(page)).toContainText("The app played e6 when White's time ran out");
});

test("the reader finds the better move, and plays on from it", async ({ phone, server }) => {
  const page = await resume(await phone(), server, {
    moves: "c4e3f6e6f5c5",
    colour: "kaala",
    level: 2,
  });
  await visit(page, server, `/g/${WIPEOUT}`);
  await button(page, "Find the better move").click();
  await button(page, "Show the answer").click();
  await expect(caption(page)).toContainText("instead of e6");
  const [better] = (await caption(page).innerText()).match(/[a-h][1-8]/);
  await expect(page.locator(".worths li").last()).toHaveText("e6 −13");
  await button(page, "Try another move").click();
  await expect(page.locator(".worths")).toHaveCount(0);
  await square(page, "e6").tap();
  await expect(caption(page)).toContainText("e6 is the move that was played");
  await button(page, "Try another move").click();
  await square(page, better).tap();
  await expect(caption(page)).toContainText("You found it!");

  await button(page, "Play on from here").click();
  await button(page, "Leave it and start").click();
  await expect(caption(page)).toContainText("Your turn (White)");
  await page.reload();
  await expect(gotis(page)).toHaveCount(13);
  expect((await savedGame(page)).moves).toContain(WIPEOUT.slice(0, 14) + better);
  await visit(page, server, "/games");
  await expect(page.getByRole("button", { name: "Level 4 Not finished" })).toBeVisible();
});

test("every legal move's worth shows on request, and follows the board", async ({
  phone,
  server,
}) => {
  const page = await visit(await phone(), server, `/g/${LONG_GAME}`);
  const worths = page.getByRole("list", { name: "Move values" }).getByRole("listitem");
  await page.getByRole("slider").fill("0");
  await button(page, "Move values").click();
  await expect(worths).toHaveCount(4);
  await expect(caption(page)).toContainText("Estimate: by how many discs Black would win");
  await page.getByRole("slider").fill("58");
  await expect(worths.first()).toHaveText(/^g7 [+−]29$/);
  await page.getByRole("slider").fill("43");
  await expect(caption(page)).toContainText("Exact: by how many discs");
  await button(page, "Hide values").click();
  await expect(worths).toHaveCount(0);
});

test("a person's worst moves come back as puzzles, until they are found at the first try", async ({
  phone,
  server,
}) => {
  const page = await resume(await phone(), server, { moves: WIPEOUT, colour: "safed", rung: 5 });
  await button(page, "Play level 4").click();
  await visit(page, server, "/games");
  await page.getByRole("button", { name: "Level 5 Lost" }).click();
  await expect(page.getByText("Every move has been checked")).toBeVisible();
  await button(page, "Find the better move").click();
  const count = Number((await page.locator(".sides small").innerText()).at(-1));
  await expect(caption(page)).toContainText("e6 was played");

  await visit(page, server, "/");
  await button(page, `My puzzles · ${count}`).click();
  await button(page, "Show the answer").click();
  const [better] = (await caption(page).innerText()).match(/[a-h][1-8]/);
  await button(page, "Try another move").click();
  await square(page, better).tap();
  await expect(caption(page)).toContainText("You found it!");

  await visit(page, server, "/puzzles");
  for (let other = 1; other < count; other++) await button(page, "Next position").click();
  await expect(caption(page)).toContainText("e6 was played");
  await square(page, better).tap();
  await expect(caption(page)).toContainText("You found it!");
  await button(page, "Finish").click();
  await expect(page.locator(".stage h2")).toContainText(
    count > 1 ? `${count - 1} puzzle` : "No puzzles",
  );
});
