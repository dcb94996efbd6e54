// People in browsers. Each is a context of its own, and plays by tapping.

import { expectLastMove, square } from "./board.ts";
import { squaresOf } from "./client.ts";
import { test as base, expect } from "./fixtures.ts";

export { expect };

/** New buttons ignore taps for a moment, which nearly every step of a test would wait out. */
function skipTapGuards() {
  addEventListener("animationstart", ({ animationName, target }) => {
    if (!["ignore-taps", "tap-shield"].includes(animationName)) return;
    for (const animation of target.getAnimations()) animation.finish();
  });
}

export const test = base.extend({
  /**
   * `await phone(options)` is a blank page in a new context. Any page error fails the test. A test
   * of double taps passes `tapGuards: true`.
   */
  phone: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async ({ tapGuards = false, ...options } = {}) => {
      // Still, unless a test asks for motion: drawing it without a GPU is slow.
      const context = await browser.newContext({
        serviceWorkers: "block",
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      if (!tapGuards) await context.addInitScript(skipTapGuards);
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (line) => {
        if (line.text().includes("Content Security Policy")) errors.push(line.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  /** `await guest("Asha", options)` is a page that has joined `room`, in English. */
  guest: ({ phone, room }, use) =>
    use(async (name, options) => enter(await phone(options), room, name)),
});

export async function knock(page, room, name, language = "en") {
  await page.goto(`${room.link}?lang=${language}`);
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
}

export async function enter(page, room, name, language = "en") {
  await knock(page, room, name, language);
  await expect(page.locator(".room")).toBeVisible();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const toast = (page) => page.locator(".toast");

/** Taps a button that lies in the menu. */
export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

export const openPeople = (page) => page.locator(".balcony nav button").first().click();

/** Taps a button that lies among the people and scores. */
export async function fromPeople(page, name) {
  await openPeople(page);
  await button(page, name).click();
}

/** Opens the people and scores for the length of `look`. */
export async function amongPeople(page, look) {
  await openPeople(page);
  await look(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
}

export async function overlaps(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  const meet = (start, length) =>
    a[start] < b[start] + b[length] && b[start] < a[start] + a[length];
  return meet("x", "width") && meet("y", "height");
}

/** Waits until the service worker has every file that the app needs in this language. */
export async function keptForOffline(page, language = "en") {
  const worker = () =>
    page.evaluate(() => {
      const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
      return `${scriptURL} ${state}`;
    });
  await expect.poll(worker).toContain(`language=${language}&keep=all activated`);
}

/** The paths in the service worker's caches. */
export const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).flat().map(({ url }) => new URL(url).pathname);
  });

/** Time stands still in the page until `page.clock.runFor`. The jump is too short to drop its line. */
export const stopTime = (page) => page.clock.pauseAt(Date.now() + 3500);

/** Waits for a game to be counted up, and returns its result's sheet. */
export async function openResult(page) {
  await button(page, "Result").click();
  return page.getByRole("dialog");
}

/** Queues two pages, Safed first, and taps Ready on both. */
export async function startGameOn(safed, kaala) {
  for (const page of [safed, kaala]) {
    await button(page, "I want to play!").click();
    await expect(page.locator(".player .you")).toBeVisible();
  }
  await Promise.all([safed, kaala].map((page) => button(page, "Ready").click()));
  await expect(kaala.locator(".board.active")).toBeVisible();
}

/** Plays on with a transcript, each move by whichever page has the turn. */
export async function tapMoves(pages, transcript) {
  for (const name of squaresOf(transcript)) {
    for (const page of pages) {
      if (await page.locator(".room .board.active").count()) {
        await square(page, name).tap();
        break;
      }
    }
    for (const page of pages) await expectLastMove(page, name);
  }
}
