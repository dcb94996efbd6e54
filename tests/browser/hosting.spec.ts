import { dots, expectLastMove, square } from "../support/board.ts";
import { Client, playMoves, startGame } from "../support/client.ts";
import { SHORT_WIN, twoClients } from "../support/games.ts";
import { button, expect, stopTime, test, toast } from "../support/pages.ts";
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

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`reactions carry a name and keep off the board at ${viewport.width} px`, async ({
    room,
    guest,
  }) => {
    const page = await guest("Asha", { viewport });
    const ravi = await Client.join(room, "Ravi");
    const floated = page.locator(".floater").evaluate((floater) => ({
      text: floater.textContent,
      taps: getComputedStyle(floater).pointerEvents,
      clipped: getComputedStyle(floater.parentElement).overflow,
    }));
    const cheering = setInterval(() => ravi.send({ type: "react", reaction: "shabash" }), 3300);
    ravi.send({ type: "react", reaction: "shabash" });
    expect(await floated.finally(() => clearInterval(cheering))).toEqual({
      text: "Shabash! \u2068Ravi\u2069",
      taps: "none",
      clipped: "hidden",
    });
    const lane = await page.locator(".reaction-lane").boundingBox();
    const board = await page.locator(".board").boundingBox();
    expect(lane.y >= board.y + board.height || lane.x >= board.x + board.width).toBe(true);
  });
}

test("each person can hide reactions", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await button(page, "Menu").click();
  await page.getByRole("switch", { name: "cheers" }).click();
  ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  await expect(page.locator(".scoreboard")).toContainText("Ravi ji");
  expect(await page.locator(".floater").count()).toBe(0);
});

test("the standings become a picture to save", async ({ room, guest }) => {
  const page = await guest("Nani");
  const players = await twoClients(room);
  await startGame(...players);
  await playMoves(players, SHORT_WIN);
  await button(page, "Score picture").click();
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
  const names = page.locator(".scoreboard bdi");
  await expect(names).toHaveCount(13);
  await expect(names.last()).toHaveText("Asha");
  await button(page, "Show all 16").click();
  await expect(names).toHaveCount(16);
});

test("a storm of cheers holds up nothing else, and clears", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  await expect(page.locator(".scoreboard")).toContainText("Ravi");
  await stopTime(page);
  for (let cheer = 0; cheer < 300; cheer++) ravi.send({ type: "react", reaction: "wah" });
  ravi.send({ type: "rename", name: "Ravi ji" });
  // The page notes a `room` snapshot as it arrives, without waiting for a frame.
  await expect
    .poll(() => page.evaluate(() => localStorage["palat-do:v1:rooms"]))
    .toContain("Ravi ji");
  await page.clock.runFor(500);
  await expect(page.locator(".scoreboard")).toContainText("Ravi ji");
  await expect(page.locator(".floater")).toHaveCount(6);
  await page.clock.runFor(3000);
  await expect(page.locator(".floater")).toHaveCount(0);
});
