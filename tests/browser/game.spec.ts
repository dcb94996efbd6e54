import {
  boardOf,
  dots,
  expectLastMove,
  gotisWithADot,
  letterAt,
  marked,
  square,
} from "../support/board.ts";
import { Client, playMoves, startGame } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import { twoClients, UNTIL_KAALA_PASSES, WIPEOUT } from "../support/games.ts";
import {
  amongPeople,
  button,
  enter,
  expect,
  fromPeople,
  openResult,
  startGameOn,
  stopTime,
  test,
  toast,
} from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("three people make a room, play a whole game through a reload, and rotate", async ({
  server,
  phone,
}) => {
  test.slow();
  const asha = await phone();
  await asha.goto(`${server.url}/?lang=en`);
  await button(asha, "Make a room").click();
  await asha.getByLabel("Your name").fill("Asha");
  await asha.keyboard.press("Enter");
  await expect(asha.locator(".headline")).toHaveText("Your room is ready!");
  const room = { url: server.url, link: asha.url(), code: asha.url().slice(-8) };
  const ravi = await enter(await phone({ reducedMotion: "no-preference" }), room, "Ravi");
  const nani = await enter(await phone(), room, "नानी");
  const truth = await Client.join(room, "Observer");
  const everyone = [asha, ravi, nani];

  await startGameOn(asha, ravi);
  await button(nani, "I want to play!").click();
  await expect(nani.getByText("You are next!")).toBeVisible();
  await expect(ravi.locator(".headline")).toHaveText("Your turn (Black)");
  await expect(nani.locator(".headline")).toContainText(/Ravi.'s turn/);

  while (truth.table.turn) {
    const { moves, legal, turn } = truth.table;
    if (moves.length === 40) {
      await ravi.reload();
      await expect(ravi.locator(".player.kaala .you")).toBeVisible();
      await expect.poll(() => boardOf(ravi)).toBe(truth.table.board);
    }
    await square(turn === "kaala" ? ravi : asha, legal[0]).tap();
    await truth.until(() => truth.table.moves.length > moves.length);
    await Promise.all(everyone.map((page) => expectLastMove(page, legal[0])));
  }

  // Always taking the first legal square, Safed wins 45-19.
  expect(truth.table.result).toMatchObject({ reason: "count", points: { kaala: 2, safed: 23 } });
  for (const page of everyone) {
    await expect(page.locator(".headline")).toContainText(/Asha. wins by 26!/);
    await expect.poll(() => boardOf(page)).toBe(truth.table.board);
    await expect(page.locator(".player.safed")).toContainText(/Asha.*\+23.*45/);
    await expect(page.locator(".player.kaala")).toContainText(/Ravi.*\+2.*19/);
    await amongPeople(page, async (sheet) => {
      await expect(sheet.locator(".queue li")).toHaveText([/Ravi/]);
      await expect(sheet.locator(".scoreboard li").first()).toContainText(
        /Asha.*Played 1, won 1.*23/,
      );
    });
  }
  await Promise.all([asha, nani].map((page) => button(page, "Ready").click()));
  await expect(nani.locator(".headline")).toHaveText("Your turn (Black)");
  await ravi.reload();
  await fromPeople(ravi, "Last result");
  await expect(ravi.locator(".result .winner")).toContainText("20 + 3 Palat diya poora");
});

test("a tap that cannot be played says why", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await square(page, "a1").tap();
  await expect(toast(page)).toContainText("Nothing would flip");
  await square(page, "d4").tap();
  await expect(toast(page)).toContainText("That square is taken");
  await playOn(page, ravi, "f5");
  await square(page, "f6").tap();
  await expect(toast(page)).toContainText("not your turn");
  expect(ravi.table.moves).toBe("f5");
});

test("a finger that lands and then scrolls shows a goti, and plays nothing", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await square(page, "f5").dispatchEvent("pointerdown");
  await expect.poll(() => letterAt(page, "f5")).toBe("?");
  await page.locator(".squares").dispatchEvent("pointerleave");
  await expect.poll(() => letterAt(page, "f5")).toBe(".");
  await square(page, "d3").tap();
  expect(await ravi.until(() => ravi.table.moves)).toBe("d3");
});

test("with two taps to move, the first only previews", async ({ room, guest }) => {
  const page = await guest("Asha");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "Two taps to move" }).click();
  await page.keyboard.press("Escape");
  const ravi = await playAgainstClient(page, room);
  await square(page, "d3").tap();
  await square(page, "f5").tap();
  await expect.poll(() => letterAt(page, "d3")).toBe(".");
  expect(await letterAt(page, "f5")).toBe("?");
  await square(page, "f5").tap();
  await ravi.until(() => ravi.table.moves);
  expect(ravi.table.moves).toBe("f5");
});

test("a pass is explained, and at rest only the last move is marked", async ({ room, guest }) => {
  const [ravi, meena] = await twoClients(room);
  const page = await guest("Nani");
  await startGame(ravi, meena);
  await playMoves([ravi, meena], UNTIL_KAALA_PASSES);
  await expect(page.locator(".explanation")).toContainText(/Meena. had no move/);

  await page.reload();
  await expectLastMove(page, "f8");
  await expect.poll(() => marked(page, "last")).toEqual(["f8"]);
  expect(await marked(page, "flipped")).toEqual([]);
  expect(await gotisWithADot(page)).toEqual([]);
  expect(await dots(page)).toEqual(ravi.table.legal);
});

for (const [reducedMotion, stages] of [
  ["no-preference", ["kk", "ks", "ss"]],
  ["reduce", ["ss", "ss", "ss"]],
]) {
  test(`flips ripple outward, unless motion is reduced (${reducedMotion})`, async ({
    room,
    guest,
  }) => {
    const players = await twoClients(room);
    await startGame(...players);
    await playMoves(players, "f5d6c5f6e7");
    const page = await guest("Nani", { reducedMotion });
    await stopTime(page);
    // It flips c5, and then d5 beyond it.
    await playMoves(players, "b5");
    await expect.poll(() => marked(page, "last")).toEqual(["b5"]);
    expect(await marked(page, "flipped")).toEqual(["c5", "d5"]);
    for (const stage of stages) {
      expect((await letterAt(page, "d5")) + (await letterAt(page, "c5"))).toBe(stage);
      await page.clock.runFor(240);
    }
    await page.clock.runFor(600);
    expect(await marked(page, "flipped")).toEqual([]);
  });
}

test("a draw can be offered, declined and agreed", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await button(page, "Menu").click();
  await button(page, "Offer draw").click();
  await button(page, "Yes, offer it").click();
  await ravi.until(() => ravi.table.offer);
  ravi.send({ type: "draw", game: 1, agree: false });
  await expect(page.locator(".explanation")).toContainText("said no to a draw");
  ravi.send({ type: "draw", game: 1, agree: true });
  await button(page, "Accept").click();
  await button(page, "Yes, accept").click();
  await expect(page.locator(".player .points")).toHaveText(["+8", "+8"]);
});

test("leaving in a game asks first, counts as resigning, and stays left", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await button(page, "Menu").click();
  await button(page, "Leave room").click();
  await expect(page.getByRole("dialog")).toContainText("counts as resigning");
  await button(page, "Yes, leave").click();
  await ravi.until(() => ravi.table.result);
  expect(ravi.table.result).toMatchObject({ reason: "resign", winner: "safed" });
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goto(room.link);
  await expect(page.getByText("Who is playing?")).toBeVisible();
});

test("a wipe-out, a streak and the champion's break each get their moment", async ({
  room,
  guest,
}) => {
  const [ravi, meena] = await twoClients(room);
  const page = await guest("Nani");
  await startGame(ravi, meena);
  await playMoves([ravi, meena], WIPEOUT);
  await expect(page.locator(".petals i")).toHaveCount(40);
  await expect(await openResult(page)).toContainText("20 + 5 Wipe-out");
  await page.keyboard.press("Escape");
  for (const game of [2, 3]) {
    await startGame(meena, ravi);
    if (game === 3) {
      await expect(page.getByRole("img", { name: "2 in a row" })).toBeVisible();
      await button(page, "I want to play!").click();
      await ravi.until(() => ravi.room.queue.length);
    }
    ravi.send({ type: "resign", game });
    for (const player of [ravi, meena]) await player.until(() => player.table.game > game);
  }
  await expect(await openResult(page)).toContainText("3 in a row! The champion takes a break.");
  await page.keyboard.press("Escape");

  await fromPeople(page, "Recent games");
  await expect(page.locator(".history li")).toHaveText([/Game 3/, /Game 2/, /Game 1.*Wipe-out/]);
});

test("an away player's hold counts down for everyone", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await ravi.close();
  const seconds = async () =>
    Number((await page.locator(".player.safed .hold").innerText()).match(/\d+/));
  const first = await seconds();
  expect(first).toBeGreaterThan(570);
  await expect.poll(seconds).toBeLessThan(first);
  await Client.join(room, "Ravi", { token: ravi.token });
  await expect(page.locator(".hold")).toBeHidden();
});

test("the countdown is right on a phone with the wrong date, and after a hidden spell", async ({
  room,
  phone,
}) => {
  const page = await phone();
  await page.clock.install({ time: new Date("2001-01-01") });
  await playAgainstClient(await enter(page, room, "Asha"), room);
  const seconds = async () => Number(await page.getByRole("timer").innerText());
  const before = await seconds();
  expect(before).toBeGreaterThan(570);
  // Fires each due timer once only, as a browser does for a tab that it has frozen.
  await page.clock.fastForward(200_000);
  await expect.poll(seconds).toBeLessThanOrEqual(before - 199);
  expect(await seconds()).toBeGreaterThan(before - 230);
});

test.describe("on a short clock", () => {
  test.use({ vars: { ...UNHURRIED, MOVE_MS: "1500" } });

  test("the app's moves and the timeouts used are shown", async ({ room, guest }) => {
    const page = await guest("Nani");
    // Each state is brief, so note them all as they are drawn.
    await page.locator(".room").evaluate((drawn) => {
      window.seen = "";
      const note = () => {
        window.seen += drawn.textContent;
      };
      new MutationObserver(note).observe(drawn, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await startGame(...(await twoClients(room)));
    await expect(page.locator(".headline")).toContainText("wins", { timeout: 60_000 });
    const seen = await page.evaluate(() => window.seen);
    expect(seen).toContain("ran out of time 3 times");
    expect(seen).toMatch(/the app moved for .Meena/);
    expect(seen).toContain("2/3");
  });
});
