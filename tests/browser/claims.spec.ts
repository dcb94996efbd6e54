import jsQR from "jsqr";
import { Client, newToken } from "../support/client.ts";
import {
  amongPeople,
  button,
  enter,
  expect,
  fromMenu,
  knock,
  openPeople,
  overlaps,
  test,
  toast,
} from "../support/pages.ts";
import { pixelsOf } from "../support/pixels.ts";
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
  await expect(second.locator(".player .you")).toBeHidden();
  await button(second, "Yes, that is me").click();
  await expect(second.getByText("We have asked the host")).toBeVisible();
  await second.reload();
  await expect(second.getByText("We have asked the host")).toBeVisible();
  await button(host, "No").click();
  await expect(toast(second)).toContainText("The host said no");

  await openPeople(second);
  await second.locator(".scoreboard .away button").click();
  await button(second.getByRole("dialog"), "Yes, that is me").click();
  await button(host, "Yes, it is").click();
  await expect(second.locator(".player.kaala .you")).toBeVisible();
  await playOn(second, ravi, "c5");
  await second.reload();
  await expect(second.locator(".player.kaala .you")).toBeVisible();
});

test("a locked room lets an earlier person ask from outside", async ({ room, guest, phone }) => {
  const host = await guest("Papa");
  await (await Client.join(room, "Nani")).close();
  await fromMenu(host, "Host's panel");
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await expect(toast(host)).toContainText("Lock the room: now on");
  await host.keyboard.press("Escape");

  const page = await phone();
  await knock(page, room, "Stranger");
  await expect(page.getByText("The host has locked this room")).toBeVisible();
  await expect(page.getByText("Nani")).toBeHidden();
  await knock(page, room, "NANI");
  await page.getByRole("button", { name: "I am" }).click();
  await expect(button(host, "Yes, it is")).toBeVisible();
  await page.reload();
  await expect(page.getByText("We have asked the host")).toBeVisible();
  await button(host, "Yes, it is").click();
  await amongPeople(page, () =>
    expect(page.locator(".scoreboard li", { hasText: "You" })).toContainText("Nani"),
  );
});

test("the question covers neither the board, the clock, the buttons nor the news of a lost line", async ({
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
    for (const part of [".board", ".status", "[role=timer]"]) {
      const covered = await overlaps(host.locator(".prompt"), host.locator(part));
      expect(covered, `${part} at ${width}x${height}`).toBe(false);
    }
  }
  await line.close();
  await expect(host.locator(".banner")).toBeVisible();
  await expect(host.locator(".prompt")).toBeHidden();
});

async function privateLinkOf(page) {
  await button(page, "Menu").click();
  await button(page, "Use another phone or browser").click();
  await button(page, "Make my private link").click();
  await expect(page.getByText("This is not an invitation")).toBeVisible();
  await expect(page.getByRole("img", { name: "private QR code" })).toBeVisible();
  const link = await page.getByLabel("Your private link").inputValue();
  const { data, width, height } = await pixelsOf(page, await page.screenshot());
  expect(jsQR(data, width, height)?.data).toBe(link);
  await page.keyboard.press("Escape");
  return link;
}

test("a private link carries a game to another browser, once, and in no request", async ({
  room,
  guest,
  phone,
}) => {
  const first = await guest("Asha");
  const ravi = await playAgainstClient(first, room);
  const link = await privateLinkOf(first);
  const [second, urls] = [await phone(), []];
  second.on("request", (request) => urls.push(request.url()));
  await second.goto(link);
  await expect(second.locator(".player.kaala .you")).toBeVisible();
  await playOn(second, ravi, "f5d6");
  await expect(second).toHaveURL(room.link);
  expect(urls.join()).not.toContain("pass");
  await button(first, "It is mine").click();
  await expect(first.locator(".prompt")).toBeHidden();
  await playOn(first, ravi, "c5");

  const third = await phone();
  await third.goto(link);
  await expect(third.getByText("has been used or is too old")).toBeVisible();
});

test("a browser that is someone already is asked before a private link merges them", async ({
  room,
  guest,
}) => {
  const first = await guest("Asha");
  const witness = await Client.join(room, "Ravi");
  const second = await guest("Asha on the laptop");
  await second.goto(await privateLinkOf(first));
  await expect(second.getByRole("dialog")).toContainText("You are already here as");
  expect(witness.room.people).toHaveLength(3);
  await button(second, "Yes, I made it").click();
  await witness.until(() => witness.room.people.length === 2);
  await amongPeople(second, () =>
    expect(second.locator(".scoreboard bdi")).toHaveText(["Asha", "Ravi"]),
  );
});

test("a host whose private link went astray gets in, is told, and undoes it all", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  const [cheat, nani] = [await Client.join(room, "Cheat"), await Client.join(room, "Nani")];
  const [, pass] = (await privateLinkOf(host)).match(/#pass=(\w+)/);
  await host.goto("about:blank");
  const double = await Client.open(room);
  await double.ask({ type: "hello", v: 1, token: newToken(), name: "", pass }, "table");
  double.send({ type: "settings", locked: true });
  double.send({ type: "remove", person: nani.id });
  double.send({ type: "hand_over", person: cheat.id });
  await cheat.until(() => cheat.room.host === cheat.id);

  await host.goto(room.link);
  await expect(host.locator(".prompt").first()).toContainText(
    "Your private link let in a new browser",
  );
  for (const step of ["Put out", "Yes, put it out", "Be host again", "Check", "Let back in"]) {
    await button(host, step).click();
  }
  await expect(button(host, "Let back in")).toBeHidden();
  expect(double.messages).toContainEqual({ type: "refused", reason: "put_out" });
  expect((await Client.join(room, "Nani", { token: nani.token })).id).toBe(nani.id);
});
