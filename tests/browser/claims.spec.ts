import { square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { button, enter, expect, knock, overlaps, test, toast } from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("a seat comes back in a new browser by approval, never by name alone", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  const first = await guest("Asha");
  const ravi = await playAgainstClient(first, room);
  await playOn(first, ravi, "f5d6");
  await first.close();
  await ravi.until(() => ravi.table.seats.kaala.held_ms);

  const second = await guest("asha");
  await square(second, "c5").tap();
  await expect(toast(second)).toContainText("You are watching");
  await button(second, "Yes, that is me").click();
  await expect(second.getByText("We have asked the room")).toBeVisible();
  await button(host, "No").click();
  await expect(toast(second)).toContainText("The room said no");

  await second.locator(".scoreboard .away button").click();
  await button(second, "Yes, that is me").click();
  await button(host, "Yes, it is").click();
  await expect(second.locator(".player.kaala .you")).toBeVisible();
  await playOn(second, ravi, "c5");
  await second.reload();
  await expect(second.locator(".player.kaala .you")).toBeVisible();
});

test("a locked room lets an earlier person ask from outside", async ({ room, guest, phone }) => {
  const host = await guest("Papa");
  await (await Client.join(room, "Nani")).close();
  await button(host, "Host's panel").click();
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await expect(toast(host)).toContainText("Lock the room: now on");
  await host.keyboard.press("Escape");

  const page = await phone();
  await knock(page, room, "Stranger");
  await expect(page.getByText("The host has locked this room")).toBeVisible();
  await expect(page.getByText("Nani")).toBeHidden();
  await knock(page, room, "NANI");
  await page.getByRole("button", { name: "I am" }).click();
  await button(host, "Yes, it is").click();
  await expect(page.locator(".scoreboard li", { hasText: "You" })).toContainText("Nani");
});

test("the question covers neither the board, the buttons nor the news of a lost line", async ({
  room,
  phone,
}) => {
  const host = await phone();
  let line = null;
  await host.routeWebSocket(/ws$/, (socket) => {
    if (line) return socket.close();
    line = socket;
    socket.connectToServer();
  });
  await enter(host, room, "Papa");
  await playAgainstClient(host, room);
  const earlier = await Client.join(room, "Meenakshi");
  await earlier.close();
  (await Client.join(room, "Meenakshi")).send({ type: "claim", person: earlier.id });
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [568, 320],
    [844, 390],
  ]) {
    await host.setViewportSize({ width, height });
    for (const part of [".board", ".now"]) {
      const covered = await overlaps(host.locator(".prompt"), host.locator(part));
      expect(covered, `${part} at ${width}x${height}`).toBe(false);
    }
  }
  await line.close();
  await expect(host.locator(".banner")).toBeVisible();
  await expect(host.locator(".prompt")).toBeHidden();
});
