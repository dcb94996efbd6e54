// Files that cannot be fetched for a while, in a browser that remembers a failed import.

import { square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { test as base, button, expect, fromPeople, toast } from "../support/pages.ts";
import { playAgainst } from "../support/table.ts";

const test = base.extend({
  // Today's Chromium asks for a failed import again, which older browsers never do.
  launchOptions: [
    ({ launchOptions }, use) => {
      const flag = "--disable-blink-features=ModuleMapDoNotCacheFailedFetch";
      return use({ ...launchOptions, args: [...launchOptions.args, flag] });
    },
    { scope: "worker" },
  ],
});

const loseFiles = (page, times = undefined) =>
  page.route("**/assets/**", (route) => route.abort(), { times });

const sheet = (page) => page.getByRole("dialog");

test("with no file after the door, a pause, a tournament and its podium all show", async ({
  room,
  phone,
}) => {
  const ravi = await Client.join(room, "Ravi");
  const page = await phone();
  await page.goto(`${room.link}?lang=en`);
  await page.getByRole("textbox").fill("Asha");
  await loseFiles(page);
  await button(page, "Come in").click();
  await playAgainst(page, ravi);

  await square(page, "f5").tap();
  await ravi.until(() => ravi.table.moves);
  ravi.send({ type: "pause", game: ravi.table.game, agree: true });
  await expect(page.getByRole("alert").filter({ hasText: "asks for a pause" })).toBeVisible();
  await button(page, "No").click();

  ravi.send({ type: "tournament", minutes: 20, rounds: 1 });
  await expect(page.locator(".strip")).toContainText("2 entered");
  await ravi.ask({ type: "resign", game: ravi.table.game }, "table");
  ravi.send({ type: "next_round" });
  await ravi.until(() => ravi.table.in_round);
  ravi.send({ type: "ready", game: ravi.table.game });
  await button(page, "Ready").click();
  await ravi.until(() => ravi.table.turn);
  ravi.send({ type: "resign", game: ravi.table.game });
  await expect(sheet(page).locator(".podium")).toContainText("Asha");
});

test("a part comes by itself after a moment with no signal", async ({ guest }) => {
  const page = await guest("Asha");
  await loseFiles(page, 2);
  await fromPeople(page, "Invite");
  await expect(page.getByAltText("The room's QR code")).toBeVisible();
});

test("a part that cannot come says so, and comes when it is next wanted", async ({ guest }) => {
  const page = await guest("Asha");
  await loseFiles(page);
  await button(page, "Play the computer").click();
  await expect(sheet(page)).toContainText("That did not load");
  await button(page, "Close").click();
  await page.unrouteAll();
  await button(page, "Play the computer").click();
  await expect(button(page, "Start")).toBeVisible();
});

test("a language that cannot come says so, and comes at the next tap", async ({
  server,
  phone,
}) => {
  const page = await phone();
  await page.goto(`${server.url}?lang=en`);
  await button(page, "हिन्दी").waitFor();
  await loseFiles(page);
  await button(page, "हिन्दी").click();
  await expect(toast(page)).toContainText("That did not load");
  await page.unrouteAll();
  await button(page, "हिन्दी").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi");
});

test("the page opens in its language though the words fail at first", async ({ room, phone }) => {
  const page = await phone();
  await page.route("**/assets/hi/**", (route) => route.abort(), { times: 2 });
  await page.goto(`${room.link}?lang=hi`);
  await expect(page.getByLabel("आपका नाम")).toBeVisible();
});
