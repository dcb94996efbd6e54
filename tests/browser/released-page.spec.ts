// The page of release 1878fce, as it was built, against today's Worker. A phone can keep it open
// for days. It is found by its own names and classes, which must not follow today's page.

import { Client, squaresOf } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import { WIPEOUT } from "../support/games.ts";
import { test as base, expect } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer(UNHURRIED, { assets: "tests/fixtures/pages/1878fce" });
    await use(server);
    await server.stop();
  },
});

test("the released page plays a game, through a reconnect, and another in Sab khelo", async ({
  server,
  room,
  phone,
}) => {
  const [page, proxy, ravi] = [
    await phone(),
    await startProxy(server.url),
    await Client.join(room, "Ravi"),
  ];
  const tap = (name) => page.getByRole("button", { name, exact: true }).click();
  const start = async () => {
    await ravi.until(() => ravi.table.phase === "ready");
    ravi.send({ type: "ready", game: ravi.table.game });
    // It ignores a tap that comes too soon after its buttons have changed.
    await expect(async () => {
      await page
        .getByRole("button", { name: "Taiyaar" })
        .click({ timeout: 1000 })
        .catch(() => {});
      expect(ravi.table.phase).toBe("playing");
    }).toPass();
  };
  const play = async (transcript) => {
    for (const square of squaresOf(transcript)) {
      const { moves, turn } = ravi.table;
      if (ravi.table[turn] === ravi.id) await ravi.move(square);
      else await page.locator(`.board.active [data-square=${square}]`).tap();
      await ravi.until(() => ravi.table.moves !== moves);
      await expect(page.locator(`[data-square=${square}]`)).toHaveAttribute(
        "aria-label",
        /last move/,
      );
    }
  };

  ravi.send({ type: "queue", join: true });
  await page.goto(`${proxy.url}/r/${room.code}?lang=en`);
  await page.getByRole("textbox").fill("Asha");
  await page.keyboard.press("Enter");
  await expect(async () => {
    if (!ravi.table.kaala) await tap("I want to play!");
    expect(ravi.table.kaala).toBeTruthy();
  }).toPass();
  await start();
  await play(WIPEOUT.slice(0, 8));
  proxy.cut();
  await ravi.until(() => ravi.table.seats.kaala.held_ms);
  proxy.restore();
  await ravi.until(() => !ravi.table.seats.kaala.held_ms);
  await play(WIPEOUT.slice(8));
  expect(ravi.table.result.points).toEqual({ kaala: 25, safed: 2 });
  await expect(page.getByText("+25")).toBeVisible();

  await ravi.ask({ type: "settings", everyone_plays: true }, "room");
  await ravi.ask({ type: "help", game: ravi.table.game, corners: 1 }, "table");
  await start();
  await play("f5d6");
  await expect(page.locator("[data-square=a1]")).toHaveAttribute("aria-label", /Safed/);
  proxy.stop();
});
