// A family's evening, on its phones and on the television.

import AxeBuilder from "@axe-core/playwright";
import { boardOf, expectLastMove, square } from "../support/board.ts";
import { Client, playMoves } from "../support/client.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, expect, fromPeople, openResult, test, toast } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, screen).toEqual([]);
}

const explanation = (page) => page.locator(".explanation");

async function chooseInMenu(page, name) {
  await button(page, "Menu").click();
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
    await chooseInMenu(papa, "Give a hand");
    for (const name of ["Extra time", "Advice"]) await papa.getByRole("switch", { name }).click();
    await button(papa, "2").click();
    await audit(papa, "help");
    await button(papa, "Give this help").click();
    await expect(chintu.locator(".explanation")).toContainText(
      "gives you a hand: extra time, 2 corners",
    );
    await expect(nani.locator(".explanation")).toContainText("2 corners");
    await expect.poll(() => boardOf(nani)).toMatch(/^k.{62}k$/);
    for (const page of [papa, chintu]) await button(page, "Ready").click();
    await bua.until(() => bua.table.turn);
  });

  await test.step("guesses reach only the advised player, after a reload too", async () => {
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
    await chooseInMenu(chintu, "Take back");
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
    await chooseInMenu(papa, "Ask for a pause");
    await button(chintu, "Allow").click();
    await expect(nani.locator(".headline")).toHaveText("Paused");
    await expect(papa.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
    await audit(papa, "paused");
    await button(papa, "Play on").click();
    await expect(chintu.locator(".headline")).toContainText("turn");
  });

  await test.step("the result names the best guesser, and the game keeps its corners", async () => {
    await chooseInMenu(papa, "Resign");
    await button(papa, "Yes, resign").click();
    await expect(await openResult(nani)).toContainText(/Best guesser: .Nani. \(1 right\)/);
    await nani.keyboard.press("Escape");
    await fromPeople(nani, "Recent games");
    await button(nani, "Where did it turn?").click();
    await nani.goto(await nani.locator(".study .copy-field input").first().inputValue());
    await expect(nani).toHaveURL(/\/g\/k2-c4/);
    for (const corner of ["a1", "h8"]) {
      await expect(nani.getByLabel(`${corner}, Black`)).toBeVisible();
    }
    await button(papa, "Same help again").click();
    await expect(chintu.locator(".explanation")).toContainText("2 corners");
  });

  await test.step("the invitation opens the big screen, and the host closes it", async () => {
    await fromPeople(papa, "Invite");
    await button(papa, "Show on a TV").click();
    const opened = papa.waitForEvent("popup");
    await papa.getByRole("link", { name: "Open it on this device" }).click();
    const tv = await opened;
    await expect(tv.locator(".tv-status")).toContainText("2 corners");
    await papa.getByRole("button", { name: "Close the big screen" }).click();
    await button(papa, "Yes, close").click();
    await expect(tv.getByRole("alert")).toContainText("closed");
  });
});

test("a television follows an evening of several boards, to its podium", async ({
  room,
  phone,
}) => {
  const people = [];
  for (const name of ["Papa", "Chintu", "Nani", "Meenakshi Bua", "दादाजी", "Ravi", "Asha"]) {
    people.push(await Client.join(room, name));
  }
  const [host] = people;
  const watcher = people.at(-1);
  const tv = await phone({ viewport: { width: 1280, height: 720 }, hasTouch: false });
  const network = await startProxy(room.url);
  const playersOf = (game) => people.slice(0, -1).filter(({ table }) => table.game === game);
  const getReady = async (players) => {
    for (const one of players) {
      await one.until(() => one.table.phase === "ready");
      one.send({ type: "ready", game: one.table.game });
    }
    for (const one of players) await one.until(() => one.table.turn);
  };

  await test.step("it is opened from Home with a code, and is no person", async () => {
    await tv.goto(`${network.url}/?lang=en`);
    await tv.getByRole("link", { name: "Show on a TV" }).click();
    await tv.getByLabel("The room's code").fill(room.code.toLowerCase());
    await tv.keyboard.press("Enter");
    await expect(tv.getByRole("img", { name: "Scan to join" })).toBeVisible();
    await host.until(() => host.room.displays === 1);
    expect(host.room.people).toHaveLength(people.length);
  });

  await test.step("it shows the game, who is next, cheers, and how many have guessed", async () => {
    for (const one of people.slice(0, -1)) {
      one.send({ type: "queue", join: true });
      await one.until(() => [one.table.kaala, one.table.safed, ...one.room.queue].includes(one.id));
    }
    await getReady(people.slice(0, 2));
    await expect(tv.locator(".tv-next")).toContainText("Nani");
    await expect(tv.getByRole("timer")).toBeVisible();
    watcher.send({ type: "guess", game: 1, ply: 0, square: "f5" });
    await expect(tv.getByText("1 has guessed")).toBeVisible();
    await expect(tv.locator("main")).not.toContainText("f5");
    await playMoves(people.slice(0, 2), "f5");
    await expect(tv.getByText(/Asha. guessed it/)).toBeVisible();
    watcher.send({ type: "react", reaction: "wah" });
    await expect(tv.locator(".tv-shouts")).toContainText("Asha");
    await audit(tv, "tv-game");
  });

  await test.step("it reconnects, through a lock too, and the other boards are small", async () => {
    network.cut();
    await expect(tv.getByRole("alert")).toContainText("Reconnecting");
    host.send({ type: "settings", everyone_plays: true, locked: true });
    for (const one of people.slice(2, -1)) await one.until(() => one.table.game !== 1);
    await getReady(people.slice(2, -1));
    network.restore();
    await expect(tv.locator(".tv-boards li")).toHaveCount(2);
  });

  await test.step("the podium follows the last game", async () => {
    host.send({ type: "finish", final: false });
    await host.until(() => host.room.sitting?.stage === "finishing");
    const games = new Set(people.slice(0, -1).map(({ table }) => table.game));
    for (const pair of [...games].map(playersOf).reverse()) {
      await playMoves(pair, WIPEOUT.slice(pair[0].table.moves.length, -2));
      const { game, kaala } = pair[0].table;
      pair.find(({ id }) => id === kaala).send({ type: "move", game, ply: 8, square: "e3" });
    }
    await expect(tv.locator(".podium .places li")).toHaveCount(6);
    await audit(tv, "tv-podium");
  });

  await test.step("the host closes it, and a locked room does not take it back", async () => {
    host.send({ type: "close_displays" });
    await expect(tv.getByRole("alert")).toHaveText("The host has closed this screen.");
    await button(tv, "Connect again").click();
    await expect(tv.getByRole("alert")).toContainText("locked");
  });
  network.stop();
});
