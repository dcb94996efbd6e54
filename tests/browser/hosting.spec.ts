import { dots, expectLastMove, square } from "../support/board.ts";
import { startGame } from "../support/client.ts";
import { twoClients } from "../support/games.ts";
import { button, expect, test, toast } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

async function flip(host, setting) {
  await button(host, "Host's panel").click();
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
  await expect(button(page, "Host's panel")).toBeHidden();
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

test("the host removes someone for good, and hands the role over", async ({ room, guest }) => {
  const host = await guest("Papa");
  const [asha, pest] = [await guest("Asha"), await guest("Pest")];
  const choose = async (name, action, yes) => {
    await button(host, "Host's panel").click();
    await host.getByRole("dialog").getByRole("button", { name }).click();
    await button(host, action).click();
    await button(host, yes).click();
  };
  await choose("Pest", "Remove from room", "Yes, remove");
  await expect(pest.getByText("The host has removed you")).toBeVisible();
  await pest.goto(room.link);
  await button(pest, "Come in").click();
  await expect(pest.getByText("The host has removed you")).toBeVisible();

  await choose("Asha", "Make host", "Yes, hand over");
  await expect(button(asha, "Host's panel")).toBeVisible();
  await expect(button(host, "Host's panel")).toBeHidden();
});
