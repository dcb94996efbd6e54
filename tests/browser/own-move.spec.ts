// A move under a real finger: drawn at once, and played by a hand that shakes or taps twice.

import { setTimeout as sleep } from "node:timers/promises";
import { boardOf, expectLastMove, marked, square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { button, enter, expect, test, toast } from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

/** Resolves with the page's first move, which reaches the room only when the test sends it on. */
async function holdBackMove(page) {
  const held = Promise.withResolvers();
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) =>
      text.includes('"move"') ? held.resolve(() => server.send(text)) : server.send(text),
    );
  });
  return { sendOn: async () => (await held.promise)() };
}

test("the flips show before the room has heard of the move", async ({ room, phone }) => {
  const page = await phone();
  const move = await holdBackMove(page);
  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  await square(page, "f5").press("Enter");
  await expect.poll(() => boardOf(page)).toContain("...kkk..");
  expect(ravi.table.moves).toBe("");
  await move.sendOn();
  await expectLastMove(page, "f5");
  await ravi.until(() => ravi.table.moves);
  expect(await boardOf(page)).toBe(ravi.table.board);
});

test("flips that the room refuses are put back, with a word", async ({ room, phone }) => {
  const page = await phone();
  const move = await holdBackMove(page);
  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  const before = ravi.table.board;
  await square(page, "f5").tap();
  await expect.poll(() => boardOf(page)).toContain("...kkk..");
  await ravi.ask({ type: "resign", game: 1 }, "table");
  await move.sendOn();
  await expect(toast(page)).toContainText("Your move did not count");
  await expect.poll(() => boardOf(page)).toBe(before);
  expect(await marked(page, "last")).toEqual([]);
});

test("a second tap on a good move says nothing, however late", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  const scolding = toast(page).filter({ hasText: /not your turn|is taken/ });
  await playOn(page, ravi, "f5");
  await square(page, "f5").tap();
  await playOn(page, ravi, "d6");
  await square(page, "f5").tap();
  await playOn(page, ravi, "c5");
  expect(await scolding.count()).toBe(0);
  await square(page, "d6").tap();
  await expect(scolding).toBeVisible();
});

/** Lands a little before the middle of `target`, slides by so much, and lifts. */
async function touch(target, { across = 0, down = 0, restMs = 0 }) {
  await target.tap({ trial: true });
  const box = await target.boundingBox();
  const back = (px) => Math.sign(px) * Math.min(15, Math.abs(px) / 2);
  const [x, y] = [box.x + box.width / 2 - back(across), box.y + box.height / 2 - back(down)];
  const devtools = await target.page().context().newCDPSession(target.page());
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  for (const share of across || down ? [0.3, 0.6, 0.9, 1] : []) {
    await send("touchMove", [{ x: x + across * share, y: y + down * share }]);
  }
  await sleep(restMs);
  await send("touchEnd", []);
}

for (const [how, gesture] of Object.entries({
  "slides 18 px sideways": { across: 18 },
  "slides 18 px up": { down: -18, restMs: 150 },
  "slides 11 px, which the browser too would take": { across: 11 },
  "rests for over a second": { restMs: 1200 },
})) {
  test(`a finger that ${how} taps a button and a square, once each`, async ({ room, guest }) => {
    const page = await guest("Asha", { isMobile: true });
    const ravi = await Client.join(room, "Ravi");
    await ravi.ask({ type: "queue", join: true }, "table");
    await button(page, "I want to play!").click();
    await ravi.until(() => ravi.table.kaala);
    ravi.send({ type: "ready", game: 1 });
    await button(page, "Ready").waitFor();
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener("click", () => window.clicks++, true);
    });
    await touch(button(page, "Ready"), gesture);
    await expect(page.locator(".board.active")).toBeVisible();
    await touch(square(page, "f5"), gesture);
    await expectLastMove(page, "f5");
    expect(await page.evaluate(() => window.clicks)).toBe(2);
  });
}

test("a finger that slides off its square plays nothing", async ({ room, guest }) => {
  const page = await guest("Asha", { isMobile: true });
  const ravi = await playAgainstClient(page, room);
  await touch(square(page, "f5"), { across: -45, down: 45 });
  await square(page, "d3").tap();
  expect(await ravi.until(() => ravi.table.moves)).toBe("d3");
});

test("a scroll that begins on a button does not press it", async ({ server, phone }) => {
  const page = await phone({ isMobile: true, viewport: { width: 360, height: 420 } });
  await page.goto(`${server.url}/?lang=en`);
  await button(page, "Make a room").tap({ trial: true });
  const before = await page.evaluate(() => {
    addEventListener("click", () => (window.wasClicked = true), true);
    return scrollY;
  });
  await touch(button(page, "Make a room"), { down: -80, restMs: 200 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
});
