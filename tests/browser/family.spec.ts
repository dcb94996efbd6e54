// A family's evening: a child against the champion, with a hand and everyone's advice.

import AxeBuilder from "@axe-core/playwright";
import { boardOf, expectLastMove, square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { button, expect, openResult, test, toast } from "../support/pages.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, screen).toEqual([]);
}

const explanation = (page) => page.locator(".explanation");
const notice = (page) => page.locator(".notices");

async function fromMore(page, name) {
  await button(page, "More").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

test("a child takes on the champion with a hand, advice, a take-back and a pause", async ({
  room,
  guest,
}) => {
  test.slow();
  const [papa, chintu, nani] = [
    await guest("Papa", SMALL_PHONE),
    await guest("Chintu", SMALL_PHONE),
    await guest("Nani", SMALL_PHONE),
  ];
  const bua = await Client.join(room, "Bua");

  await test.step("Papa gives a hand, and everyone is told", async () => {
    for (const page of [papa, chintu]) {
      await button(page, "I want to play!").click();
      await expect(page.locator(".player .you")).toBeVisible();
    }
    await fromMore(papa, "Give a hand");
    for (const name of ["More time", "Advice"]) await papa.getByRole("switch", { name }).click();
    await button(papa, "2").click();
    await audit(papa, "help");
    await button(papa, "Give this help").click();
    await expect(notice(chintu)).toContainText("gives you a hand: more time, 2 corners");
    await expect(notice(nani)).toContainText("2 corners");
    await expect.poll(() => boardOf(nani)).toMatch(/^k.{62}k$/);
    for (const page of [papa, chintu]) await button(page, "Ready").click();
    await bua.until(() => bua.table.turn);
  });

  await test.step("guesses reach only the advised player, and outlast a reload", async () => {
    await expect(explanation(nani)).toContainText("Tap a square to advise");
    await square(nani, "d3").tap();
    await square(nani, "f5").press("Enter");
    bua.send({ type: "guess", game: 1, ply: 0, square: "f5" });
    await expect(chintu.getByRole("img", { name: "f5: 2 votes" })).toBeVisible();
    await expect(papa.locator(".on-square")).toHaveCount(0);
    await chintu.reload();
    await expect(chintu.getByRole("img", { name: "f5: 2 votes" })).toBeVisible();
    await expect(explanation(nani)).toContainText("Your guess: f5");
    await audit(chintu, "votes");
    await square(chintu, "f5").tap();
    await expect(explanation(nani)).toContainText("You guessed it! That makes 1");
    await audit(nani, "right");
  });

  await test.step("a move is taken back, and the same turn is played again", async () => {
    await fromMore(chintu, "Take back");
    await expect(button(papa, "Allow")).toBeVisible();
    await audit(papa, "asked");
    await button(papa, "Allow").click();
    await expect(toast(nani)).toContainText("took back f5");
    await expect.poll(() => boardOf(chintu)).toBe(`k${".".repeat(26)}sk......ks${".".repeat(26)}k`);
    await expect(nani.locator(".on-square")).toHaveCount(0);
    await square(nani, "c4").tap();
    await expect(chintu.getByRole("img", { name: "c4: 1 vote" })).toBeVisible();
    await square(chintu, "c4").tap();
    await expectLastMove(papa, "c4");
    await expect(explanation(nani)).toContainText("You guessed it! That makes 1");
  });

  await test.step("the doorbell rings", async () => {
    await fromMore(papa, "Ask for a pause");
    await button(chintu, "Allow").click();
    await expect(nani.locator(".headline")).toHaveText("Paused");
    await expect(papa.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
    await audit(papa, "paused");
    await button(papa, "Play on").click();
    await expect(chintu.locator(".headline")).toContainText("turn");
  });

  await test.step("the result names the best guesser, and the review has the corners", async () => {
    await fromMore(papa, "Resign");
    await button(papa, "Yes, resign").click();
    await expect(await openResult(nani)).toContainText(/Best guesser: .Nani. \(1 right\)/);
    await button(nani, "Where did it turn?").click();
    for (const corner of ["a1", "h8"]) {
      await expect(nani.locator(".study").getByLabel(`${corner}, Black`)).toBeVisible();
    }
    await button(papa, "Same help again").click();
    await expect(notice(chintu)).toContainText("2 corners");
  });
});
