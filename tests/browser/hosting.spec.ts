import { dots, expectLastMove, square } from "../support/board.ts";
import { Client, startGame } from "../support/client.ts";
import { twoClients } from "../support/games.ts";
import { button, expect, fromMenu, test, toast } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

async function flip(host, setting) {
  await fromMenu(host, "Host's panel");
  await host.getByRole("switch", { name: setting }).click();
  await expect(toast(host)).toContainText(setting);
  await host.keyboard.press("Escape");
}

test("hidden dots are hidden for everyone, and a wrong tap costs nothing", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  const page = await guest("Asha");
  await button(page, "Menu").click();
  await expect(button(page, "How to play")).toBeVisible();
  await expect(button(page, "Host's panel")).toBeHidden();
  await page.keyboard.press("Escape");
  await playAgainstClient(page, room);
  await expect.poll(() => dots(host)).toEqual(["d3", "c4", "f5", "e6"]);
  await flip(host, "Legal-move dots");
  await expect(toast(page)).toHaveText("Legal-move dots: now off.");
  for (const one of [host, page]) await expect.poll(() => dots(one)).toEqual([]);
  await square(page, "a1").tap();
  await expect(toast(page)).toContainText("Nothing would flip");
  await square(page, "f5").tap();
  await expectLastMove(host, "f5");
});

test("Aaram se and the champion's break reach the room", async ({ room, guest }) => {
  const host = await guest("Papa");
  const [ravi, meena] = await twoClients(room);
  await flip(host, "Aaram se");
  await flip(host, "Champion's break");
  await startGame(ravi, meena);
  expect(ravi.room.settings).toMatchObject({ relaxed: true, champion_break: false });
  expect(ravi.table.ms_total).toBe(3 * 600_000);
});

test("Chup-chaap dekho holds watchers' cheers until the game ends", async ({ room, guest }) => {
  const host = await guest("Papa");
  const [ravi, meena] = await twoClients(room);
  await flip(host, "Chup-chaap dekho");
  await startGame(ravi, meena);
  await host.getByRole("button", { name: "🤫" }).click();
  await expect(host.locator(".reaction-tray")).toContainText("watchers keep quiet");
  ravi.send({ type: "resign", game: 1 });
  await button(host, "Wah!").click();
  await meena.until(() => meena.messages.some(({ reaction }) => reaction === "wah"));
});

test("a removal keeps someone out, here or not, until the host undoes it", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  const pest = await guest("Pest");
  const passerBy = await Client.join(room, "Passer-by");
  await passerBy.close();
  await fromMenu(host, "Host's panel");
  await host.getByRole("dialog").getByRole("button", { name: "Pest" }).click();
  await button(host, "Remove from room").click();
  await button(host, "Yes, remove").click();
  await expect(pest.getByText("The host has removed you")).toBeVisible();
  await pest.reload();
  await expect(pest.getByText("The host has removed you")).toBeVisible();

  await fromMenu(host, "Host's panel");
  await button(host, "Remove").click();
  await button(host, "Yes, remove").click();
  await expect(Client.join(room, "Back", { token: passerBy.token })).rejects.toThrow("removed");

  await fromMenu(host, "Host's panel");
  const removed = host.getByRole("region", { name: "Removed" }).getByRole("listitem");
  await removed.filter({ hasText: "Pest" }).getByRole("button", { name: "Let back in" }).click();
  await expect(removed).toHaveText([/Passer-by/]);
  await pest.reload();
  await expect(pest.locator(".room")).toBeVisible();
});

test("a host hands over on leaving, and the maker takes the role back", async ({ room, guest }) => {
  const host = await guest("Papa");
  const [asha, ravi] = [await guest("Asha"), await Client.join(room, "Ravi")];
  await fromMenu(host, "Host's panel");
  await host.getByRole("dialog").getByRole("button", { name: "Ravi" }).click();
  await button(host, "Make host").click();
  await ravi.close();
  await button(host, "Yes, hand over").click();
  await expect(toast(host)).toHaveText("They are not here just now.");

  await button(host, "Menu").click();
  await button(host, "Leave room").click();
  await host.getByLabel("Hand the room over").selectOption({ index: 1 });
  await button(host, "Yes, leave").click();
  await fromMenu(asha, "Host's panel");
  await expect(asha.getByRole("dialog")).toBeVisible();

  await host.getByRole("button", { name: /I am .Papa/ }).click();
  await button(host, "Menu").click();
  await button(host, "Be host again").click();
  await expect(toast(host)).toContainText("You are the host now");
  await expect(asha.getByRole("dialog")).toBeHidden();
});
