import { square } from "../support/board.ts";
import { Client, playMoves, startGame } from "../support/client.ts";
import { pointsSeenBy, twoPlaying, WIPEOUT } from "../support/games.ts";
import { button, enter, expect, fromMenu, fromPeople, openResult, test } from "../support/pages.ts";
import { caption, gotis, playOpening, READY } from "./helpers.ts";

const liveScore = (page) => page.getByRole("region", { name: "The room's game" });

test("a queued person practises, follows the score, and is called to the table", async ({
  room,
  phone,
}) => {
  const players = await twoPlaying(room);
  const [asha] = players;
  const page = await phone();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await enter(page, room, "Meera");
  await button(page, "I want to play!").click();
  expect(fetched.join()).not.toMatch(/engine|Study/);

  await fromMenu(page, "Play the computer");
  await playOpening(page);
  await expect(liveScore(page)).toHaveText("LiveRavi2Asha2You are next");
  await playMoves(players, "f5");
  await expect(liveScore(page)).toHaveText("LiveRavi4Asha1You are next");
  expect(pointsSeenBy(asha)).toEqual([0, 0, 0]);

  await playMoves(players, WIPEOUT.slice(2));
  await expect(liveScore(page)).toContainText("You play next!");
  // A finger that was playing finds nothing to press, wherever it comes down.
  const { width, height } = page.viewportSize();
  for (let y = 120; y < height; y += 40) await page.touchscreen.tap(width * 0.75, y);
  await liveScore(page).getByRole("button", { name: READY }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Menu").click();
  await button(page, "Stand up").click();
  await button(page, "Yes, stand up").click();
  await fromMenu(page, "Play the computer");
  await expect(gotis(page)).toHaveCount(6);
  await expect(liveScore(page)).toContainText(/Ravi. wins! 13–0/);
});

test("a game that begins during practice takes no tap that was meant for practice", async ({
  room,
  guest,
}) => {
  const asha = await Client.join(room, "Asha");
  const page = await guest("Meera");
  asha.send({ type: "queue", join: true });
  await asha.until(() => asha.table.safed);
  await button(page, "I want to play!").click();
  await button(page, READY).click();
  await fromMenu(page, "Play the computer");
  await playOpening(page);
  asha.send({ type: "ready", game: asha.table.game });
  await expect(liveScore(page)).toContainText("Your game has begun!");
  const { width, height } = page.viewportSize();
  for (let y = 120; y < height; y += 30) await page.touchscreen.tap(width * 0.68, y);
  await button(page, "To the board").click();
  await square(page, "d3").tap();
  await asha.until(() => asha.table.moves);
  expect(asha.table.moves).toBe("d3");
});

test("a watcher goes from the lesson to practice without leaving the room", async ({
  room,
  guest,
}) => {
  await twoPlaying(room);
  const page = await guest("Meera");
  await fromMenu(page, "Learn in a minute");
  for (let step = 0; step < 5; step++) {
    await button(page, "Show me").press("Enter");
    await button(page, "Next").click();
  }
  await button(page, "Now play a game").click();
  await expect(gotis(page)).toHaveCount(4);
  await square(page, "f5").tap();
  await expect(gotis(page)).toHaveCount(6);
  await page.keyboard.press("Escape");
  await expect(button(page, "I want to play!")).toBeVisible();
  expect(page.url()).toBe(room.link);
});

test("a watcher reviews the last game while the next is played", async ({ room, guest }) => {
  const players = await twoPlaying(room);
  const page = await guest("Meera");
  await playMoves(players, WIPEOUT);
  await openResult(page);
  await button(page, "Where did it turn?").click();
  await expect(page.locator(".sides")).toContainText(/Ravi.*Asha/);
  await startGame(...players);
  await playMoves(players, "d3");
  await expect(liveScore(page)).toHaveText("LiveAsha4Ravi1");
  await expect(caption(page)).toContainText("White's e6 let Black flip every last disc");

  await button(page, "Close").click();
  await fromPeople(page, "Recent games");
  await button(page, "Where did it turn?").click();
  await expect(page.getByLabel("The game's moves")).toHaveValue(WIPEOUT);
});

test("a player reviews between games, and gets no help during one", async ({ room, guest }) => {
  const asha = await Client.join(room, "Asha");
  const page = await guest("Meera");
  const ready = async () => {
    await asha.until(() => asha.table.phase === "ready");
    asha.send({ type: "ready", game: asha.table.game });
  };
  asha.send({ type: "queue", join: true });
  await asha.until(() => asha.table.safed);
  await button(page, "I want to play!").click();
  await ready();
  await button(page, READY).click();
  await expect(page.locator(".board.active")).toBeVisible();
  await square(page, "f5").tap();
  await asha.until(() => asha.table.moves);
  asha.send({ type: "resign", game: asha.table.game });

  await openResult(page);
  await button(page, "Where did it turn?").click();
  await expect(caption(page)).toContainText("White resignedNo single move decided it.");
  await page.getByLabel("The game's moves").scrollIntoViewIfNeeded();
  await expect(liveScore(page)).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByLabel("The game's link")).toHaveValue(/\/g\/f5\?end=resign&winner=kaala$/);
  await button(page, "Close").click();
  await fromMenu(page, "My games");
  await page.getByRole("button", { name: /Against .Asha. Won/ }).click();
  await expect(caption(page)).toContainText("White resigned");
  await ready();
  await liveScore(page).getByRole("button", { name: READY }).click();
  await expect(page.locator(".actions")).toBeHidden();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Menu").click();
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, "Play the computer")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await fromPeople(page, "Recent games");
  await expect(page.getByRole("dialog")).toContainText("Game 1");
  await expect(button(page, "Where did it turn?")).toHaveCount(0);
});
