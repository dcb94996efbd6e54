import { Client, playMoves, startGame } from "../support/client.ts";
import { SHORT_WIN, twoClients } from "../support/games.ts";
import { button, expect, fromPeople, openPeople, test } from "../support/pages.ts";

test("the standings become a picture to save", async ({ room, guest }) => {
  const page = await guest("Nani");
  const players = await twoClients(room);
  await startGame(...players);
  await playMoves(players, SHORT_WIN);
  await fromPeople(page, "Score picture");
  const picture = page.getByRole("img", { name: "Our standings" });
  await expect(picture).toHaveJSProperty("naturalWidth", 1080);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save picture" }).click();
  expect((await download).suggestedFilename()).toBe("palat-do.png");
});

test("in a crowd the scoreboard has the leaders and oneself, and the rest on a tap", async ({
  room,
  guest,
}) => {
  for (let number = 1; number <= 15; number++) await Client.join(room, `Guest ${number}`);
  const page = await guest("Asha");
  await openPeople(page);
  const names = page.locator(".scoreboard bdi");
  await expect(names).toHaveCount(13);
  await expect(names.last()).toHaveText("Asha");
  await button(page, "Show all 16").click();
  await expect(names).toHaveCount(16);
});
