// From a link to the end of a game at 150% text, tapping only what is in view.

import { square } from "../support/board.ts";
import { Client, squaresOf } from "../support/client.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, expect, test } from "../support/pages.ts";

test("someone new, with large text, gets more time and plays a game to its end", async ({
  room,
  phone,
}) => {
  const host = await Client.join(room, "Omprakash Chaturvedi");
  await host.ask({ type: "queue", join: true }, "table");
  const page = await phone({ viewport: { width: 360, height: 560 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  const tapInView = async (target) => {
    await expect(target).toBeInViewport({ ratio: 0.99 });
    await target.tap();
  };
  const line = page.locator(".explanation");

  await page.goto(`${room.link}?lang=en`);
  await tapInView(page.getByRole("textbox"));
  await page.keyboard.type("Nani");
  await tapInView(button(page, "Come in"));
  await tapInView(button(page, "I want to play!"));
  await tapInView(button(page, "I am new"));
  await expect(line).toContainText("Now tap Ready");
  await tapInView(button(page, "Ready"));
  await host.until(() => host.table.seats.kaala.ready);
  await host.ask({ type: "ready", game: 1 }, "table");
  await expect(line).toContainText("Tap any gold dot");
  expect(host.table.seats.kaala.help.time).toBe(true);

  for (const name of squaresOf(WIPEOUT)) {
    const played = host.table.moves.length;
    if (host.table.turn === "safed") await host.move(name);
    else {
      await expect(page.locator(".board.active")).toBeVisible();
      await tapInView(square(page, name));
    }
    await host.until(() => host.table.moves.length > played);
  }
  await expect(page.locator(".headline")).toContainText(/Nani. wins/);
  // One game is not yet two.
  await expect(button(page, "I am new")).toBeInViewport();
  await expect(button(page, "Ready")).toBeInViewport();
});
