import jsQR from "jsqr";
import released from "../fixtures/browser/v1.json" with { type: "json" };
import { expectLastMove } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { button, enter, expect, knock, test, toast } from "../support/pages.ts";
import { pixelsOf } from "../support/pixels.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("the link's HTML carries a preview for WhatsApp", async ({ room }) => {
  const html = await (await fetch(room.link)).text();
  const content = (property) => html.match(new RegExp(`"og:${property}"\\s+content="([^"]+)"`))[1];
  expect(content("title")).toContain("Palat Do");
  expect(content("description")).toContain("Reversi");
  expect(content("image")).toBe(`${room.url}/preview.png`);
  expect((await fetch(content("image"))).headers.get("content-type")).toBe("image/png");
});

test("an invitation goes by WhatsApp, share sheet, copy, QR code or spoken code", async ({
  room,
  phone,
}) => {
  const page = await phone({ permissions: ["clipboard-read"] });
  await page.addInitScript(() => {
    window.open = (opened) => Object.assign(window, { opened });
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await button(await enter(page, room, "Asha"), "Invite").click();
  const sheet = page.getByRole("dialog");

  await sheet.getByRole("button", { name: "WhatsApp" }).click();
  const whatsApp = new URL(await page.evaluate(() => window.opened));
  expect(whatsApp.host).toBe("wa.me");
  expect(whatsApp.searchParams.get("text")).toContain(room.link);
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared.url)).toContain(room.link);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(room.link);
  await expect(sheet).toContainText(`${room.code.slice(0, 4)} ${room.code.slice(4)}`);

  await expect(sheet.getByRole("img", { name: "QR code" })).toBeVisible();
  const { data, width, height } = await pixelsOf(page, await page.screenshot());
  expect(jsQR(data, width, height)?.data).toContain(room.link);
});

test("a code is found however it is typed or pasted", async ({ room, phone }) => {
  const page = await phone();
  const { code, link } = room;
  const sloppy = code.toLowerCase().replaceAll("0", "o").replaceAll("1", "l");
  for (const typed of [
    ` ${sloppy.slice(0, 4)} – ${sloppy.slice(4)} `,
    `Aao khelein! ${link}. Jaldi!`,
  ]) {
    await page.goto(`${room.url}/?lang=en`);
    await page.getByLabel("room code").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(link);
  }
  await page.goto(`${room.url}/r/${sloppy.slice(0, 4)}-${sloppy.slice(4)}`);
  await expect(page).toHaveURL(link);
});

test("a wrong code, a missing room and a missing page each say so", async ({ server, phone }) => {
  const page = await phone();
  await page.goto(`${server.url}/?lang=en`);
  for (const [typed, words] of [
    ["ABC", "8 letters or digits"],
    ["AAAA AAAA", "No room has that code"],
  ]) {
    await page.getByLabel("room code").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.getByLabel("room code")).toHaveValue(typed);
  }
  await page.goto(`${server.url}/r/AAAAAAAA`);
  await expect(page.getByRole("heading", { name: "This room is not here" })).toBeVisible();
  expect((await page.goto(`${server.url}/nowhere`)).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "This page is not here" })).toBeVisible();
});

test("the name is remembered, can be changed, and Home lists the room", async ({
  server,
  room,
  guest,
}) => {
  const page = await guest("  आशा   जी ");
  await Client.join(room, "Ravi");
  await expect(page.locator(".scoreboard bdi")).toHaveText(["आशा जी", "Ravi"]);
  await button(page, "Menu").click();
  await page.getByLabel("Your name").fill("Asha");
  await button(page, "Change").click();
  await expect(toast(page)).toContainText("Your name is now");

  await page.goto((await server.makeRoom()).link);
  await expect(page.getByLabel("Your name")).toHaveValue("Asha");
  await page.goto(server.url);
  await page.getByRole("link", { name: /Ravi/ }).click();
  await expect(page.locator(".scoreboard bdi")).toHaveText(["Asha", "Ravi"]);
});

test("an empty or overlong name is refused in words, and kept for mending", async ({
  room,
  phone,
}) => {
  const page = await phone();
  for (const [name, words] of [
    [" \u200b ", "type your name"],
    ["Asha ".repeat(150), "shorter name"],
  ]) {
    await knock(page, room, name);
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.getByLabel("Your name")).toHaveValue(name);
  }
});

test("hostile names stay harmless text, and namesakes look different", async ({ room, guest }) => {
  const page = await guest("Asha", { viewport: { width: 320, height: 568 } });
  const board = await page.locator(".board").boundingBox();
  const markup = "<img src=x onerror=a()>";
  await playAgainstClient(page, room, "W".repeat(24));
  for (const name of [
    markup,
    "\u202eahsA",
    "﷽".repeat(24),
    `Z${"\u0301\u0316".repeat(40)}`,
    "Asha",
  ]) {
    (await Client.join(room, name)).send({ type: "queue", join: true });
  }
  await expect(page.locator(".queue li")).toHaveCount(5);
  await expect(page.locator(".queue bdi").first()).toHaveText(markup);
  await expect(page.locator(".queue bdi").nth(1)).toHaveText("ahsA");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await page.locator(".board").boundingBox()).toEqual(board);
  const faces = await page.locator(".scoreboard .avatar").allTextContents();
  expect(new Set(faces).size).toBe(7);
});

test("it plays in a chat app's bare browser, over plain HTTP", async ({ room, phone }) => {
  const page = await phone();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
    for (const api of ["vibrate", "share", "canShare", "wakeLock"]) delete Navigator.prototype[api];
    delete window.AudioContext;
  });
  await enter(page, { link: room.link.replace("127.0.0.1", "home.test") }, "Asha");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Invite").click();
  await button(page, "Copy").click();
  await expect(toast(page)).toHaveText("Copied!");
  await page.goBack();
  const ravi = await playAgainstClient(page, room);
  await playOn(page, ravi, "f5d6c5");
  expect(ravi.table.moves).toBe("f5d6c5");
});

test("what the first release kept in a browser opens whole", async ({ room, phone }) => {
  await Client.join(room, "आशा", { token: JSON.parse(released["palat-do:v1:token"]) });
  const page = await phone();
  await page.goto(room.url);
  const saved = JSON.stringify(released).replace("7K3MQ9XD", room.code);
  await page.evaluate((json) => void Object.assign(localStorage, JSON.parse(json)), saved);
  await page.reload();
  await page.getByRole("link", { name: /Ravi.*Nani/ }).click();
  await expect(page.locator(".scoreboard li")).toHaveText([/आशा.*आप/]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto(`${room.url}/practice`);
  await expectLastMove(page, "c5");
});
