// A screen that sleeps or sharpens, a keyboard that composes, and a person who wanders off to Home.

import { boardOf } from "../support/board.ts";
import { startGame } from "../support/client.ts";
import { twoClients } from "../support/games.ts";
import { button, enter, expect, test } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

/** Returns the function that counts the page's wake locks. */
async function countWakeLocks(page) {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  return () => page.evaluate(() => window.locks.size);
}

test("a watcher keeps the screen on in a game, again on return, in the queue, and not when idle", async ({
  room,
  phone,
}) => {
  const page = await phone();
  const held = await countWakeLocks(page);
  await enter(page, room, "Nani");
  expect(await held()).toBe(0);
  const [ravi, meena] = await twoClients(room);
  await startGame(ravi, meena);
  await expect.poll(held).toBe(1);
  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  ravi.send({ type: "resign", game: 1 });
  await expect.poll(held).toBe(0);
  await button(page, "I want to play!").click();
  await expect.poll(held).toBe(1);
});

test("a winner's untouched phone goes dark, and a touch or a call lights it", async ({
  room,
  phone,
}) => {
  const page = await phone();
  const held = await countWakeLocks(page);
  await page.clock.install();
  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  const afterAWhile = () => page.clock.fastForward("11:00").then(held);
  await ravi.ask({ type: "resign", game: 1 }, "table");
  await ravi.ask({ type: "queue", join: false }, "table");
  await expect(page.locator(".board.active")).toBeHidden();
  expect(await held()).toBe(1);
  await expect.poll(afterAWhile).toBe(0);
  await page.keyboard.press("Shift");
  await expect.poll(held).toBe(1);
  await expect.poll(afterAWhile).toBe(0);
  ravi.send({ type: "queue", join: true });
  await expect.poll(held).toBe(1);
});

test("the board stays sharp on a denser screen, and under a pinch", async ({ room, guest }) => {
  const page = await guest("Asha", { isMobile: true });
  const ravi = await playAgainstClient(page, room);
  const density = () =>
    page.locator(".board canvas").evaluate(({ width, clientWidth }) => width / clientWidth);
  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [3, 2]) {
    const screen = { ...page.viewportSize(), deviceScaleFactor, mobile: true };
    await devtools.send("Emulation.setDeviceMetricsOverride", screen);
    await expect.poll(density).toBe(deviceScaleFactor);
  }
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect.poll(density).toBe(4);
  expect(await boardOf(page)).toBe(ravi.table.board);
});

test("Escape belongs to a keyboard that is composing a word", async ({ guest }) => {
  const page = await guest("Asha");
  await button(page, "Menu").click();
  const field = page.getByRole("dialog").getByRole("textbox").first();
  await field.focus();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "नम",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press("Escape");
  await devtools.send("Input.insertText", { text: "नमिता" });
  // Safari reports the key after the composition has ended.
  await field.dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  await expect(field).toHaveValue(/नमिता/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Home leads back to a held seat, for as long as it is held", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  const wayBack = page.getByRole("link", { name: "Back to the game" });
  await page.goto(room.url);
  await ravi.until(() => ravi.table.seats.kaala.held_ms);
  await wayBack.click();
  await expect(page.locator(".board.active")).toBeVisible();

  await page.clock.install();
  await page.goto(room.url);
  await expect(page.getByText("Your seat is being held")).toBeVisible();
  await expect.poll(() => page.clock.fastForward("01:01").then(() => wayBack.count())).toBe(0);
});

test("Home offers no seat to someone who has lost theirs", async ({ room, guest }) => {
  const page = await guest("Asha");
  await playAgainstClient(page, room);
  const home = await page.context().newPage();
  await home.goto(room.url);
  await expect(home.getByText("Your seat is being held")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "Leave room").click();
  await button(page, "Yes, leave").click();
  await expect(home.getByText("Your seat is being held")).toBeHidden();
});
