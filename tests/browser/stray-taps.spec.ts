// Slow double taps, stray thumbs and Back cost nobody a game or a seat.

import { square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { button, enter, expect, fromMenu, test } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

const SMALL = { viewport: { width: 360, height: 640 } };

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The name of the button that a tap at that place would press, if any. */
const buttonAt = (page, place) =>
  page.evaluate((at) => document.elementFromPoint(...at).closest(".button")?.textContent, place);

/** Taps, and once the page has answered and every guard has passed, looks under the same finger. */
async function expectNothingUnder(page, name, answer) {
  await button(page, name).tap({ trial: true });
  const place = await middleOf(button(page, name));
  await page.touchscreen.tap(...place);
  await expect(answer).toBeVisible();
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  await page.evaluate(() => Promise.all(document.getAnimations().map((one) => one.finished)));
  expect(await buttonAt(page, place), `under ${name}`).toBeUndefined();
}

for (const viewport of [
  SMALL.viewport,
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
]) {
  test(`however late a second tap comes, it hits no button (${viewport.width} px)`, async ({
    room,
    guest,
  }) => {
    const page = await guest("Asha", { viewport });
    const ravi = await Client.join(room, "Ravi");
    await expectNothingUnder(page, "I want to play!", page.getByText("You have a seat"));
    await ravi.ask({ type: "queue", join: true }, "table");
    await ravi.ask({ type: "ready", game: 1 }, "table");
    await expectNothingUnder(page, "Ready", page.locator(".player.to-move"));

    ravi.send({ type: "draw", game: 1, agree: true });
    await expect(button(page, "Accept")).toBeVisible();
    const [x, y] = await middleOf(square(page, "a8"));
    for (const below of [32, 48, 64])
      expect(await buttonAt(page, [x, Math.min(y + below, viewport.height - 1)])).toBeUndefined();
    await expectNothingUnder(page, "Accept", button(page, "Yes, accept"));
    await page.keyboard.press("Escape");
    await expectNothingUnder(page, "Menu", button(page, "Resign"));
    await expectNothingUnder(page, "Resign", button(page, "Yes, resign"));
    expect(ravi.table.phase).toBe("playing");
    await expectNothingUnder(page, "Yes, resign", button(page, "Result"));
  });
}

test("a button that goes away shields what was behind it, for a moment", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha", { ...SMALL, tapGuards: true });
  await playAgainstClient(page, room);
  await button(page, "Menu").tap();
  await button(page, "Resign").tap();
  await button(page, "Not now").tap({ trial: true });
  const place = await middleOf(button(page, "Not now"));
  // However slow this machine is, look at the page as it is just after the tap.
  await page.evaluate(() =>
    addEventListener("animationstart", ({ target }) => target.getAnimations()[0]?.pause()),
  );
  await page.touchscreen.tap(...place);
  const under = () => page.evaluate((at) => document.elementFromPoint(...at).className, place);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await under()).toBe("tap-shield");
  await page.evaluate(() => document.getAnimations().map((one) => one.finish()));
  await expect.poll(under).toBe("square");
});

test("the question about a draw goes when the offer is withdrawn", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  ravi.send({ type: "draw", game: 1, agree: true });
  await button(page, "Accept").click();
  await expect(button(page, "Yes, accept")).toBeVisible();
  ravi.send({ type: "draw", game: 1, agree: false });
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".explanation")).toContainText("took back the offer");
});

test("an Accept that crosses a Withdraw offers nothing, and says why", async ({ room, phone }) => {
  const page = await phone();
  const accepted = Promise.withResolvers();
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) =>
      text.includes('"draw"') ? accepted.resolve(() => server.send(text)) : server.send(text),
    );
  });
  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  ravi.send({ type: "draw", game: 1, agree: true });
  await button(page, "Accept").click();
  await button(page, "Yes, accept").click();
  const arrive = await accepted.promise;
  await ravi.ask({ type: "draw", game: 1, agree: false }, "table");
  arrive();
  await expect(page.locator(".toast")).toContainText("offer has ended");
  expect(ravi.table.offer).toBeUndefined();
});

test("Back asks before it leaves a game, and the tab's title does not stick", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await expect(page).toHaveTitle(/Your turn/);
  await expect.poll(() => page.evaluate(() => history.state)).not.toBeNull();
  await page.goBack();
  await expect(page.getByRole("dialog")).toContainText("counts as resigning");
  await expect(page.getByRole("timer")).toBeInViewport();
  expect(ravi.table.phase).toBe("playing");
  await button(page, "Yes, leave").click();
  await expect(page).toHaveTitle("Palat Do");
});

test("with motion reduced, a button that comes up in a slow game still ignores taps at first", async ({
  guest,
}) => {
  const page = await guest("Asha", { tapGuards: true });
  await fromMenu(page, "Slow games");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /challenge/i })
    .click();
  await expect(page.locator(".slow-game .board.active")).toBeVisible();
  await square(page, "f5").tap();
  await button(page, "Play this move").click();
  await expect(button(page, "Send on WhatsApp")).toHaveCSS("animation-name", "ignore-taps");
});
