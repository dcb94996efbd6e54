import jsQR from "jsqr";
import released from "../fixtures/browser/v1.json" with { type: "json" };
import { expectLastMove } from "../support/board.ts";
import { Client } from "../support/client.ts";
import {
  amongPeople,
  button,
  enter,
  expect,
  fromMenu,
  fromPeople,
  knock,
  openPeople,
  test,
  toast,
} from "../support/pages.ts";
import { pixelsOf } from "../support/pixels.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("the door says whose room it is, and offers a face and the lesson", async ({
  room,
  phone,
}) => {
  const host = await Client.join(room, "Papa");
  await host.ask({ type: "name_room", name: "Sunday <b>baithak" }, "room");
  const page = await phone({ locale: "en-IN" });
  await page.goto(room.link);
  await expect(page.locator(".whose-room")).toHaveText(/Sunday <b>baithak.*Papa.*1 person/);
  await page.getByRole("textbox").fill("Asha");
  await page.getByText("Choose your face").click();
  await button(page, "🦚").click();
  await page.getByRole("button", { name: "Learn in a minute" }).click();
  await expect(page.getByRole("dialog").locator(".board")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Come in").click();
  expect(await host.until(() => host.room.people[1])).toMatchObject({ name: "Asha", face: 23 });
});

test("Home and the door follow what another tab does, and are current after Back", async ({
  server,
  room,
  phone,
}) => {
  const home = await phone();
  await home.goto(server.url);
  const door = await home.context().newPage();
  await door.goto((await server.makeRoom()).link);
  const inside = await enter(await home.context().newPage(), room, "Asha");
  await expect(door.getByLabel("Your name")).toHaveValue("Asha");
  await fromMenu(inside, "Host's panel");
  await inside.getByLabel("Name this room").fill("Nani ka ghar");
  await inside.keyboard.press("Enter");
  await expect(home.getByRole("link", { name: "Nani ka ghar" })).toBeVisible();
  // Back shows a page that was frozen, and so missed every change. Test browsers never freeze one.
  await inside.close();
  await home.evaluate(() => {
    localStorage.removeItem("palat-do:v1:rooms");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(home.getByText("Your rooms")).toBeHidden();
  await button(home, "हिन्दी").click();
  await expect(door.getByLabel("आपका नाम")).toBeVisible();
});

test("a browser whose storage was emptied is the same person, by its cookie", async ({ guest }) => {
  const page = await guest("Asha");
  await expect
    .poll(() => page.context().cookies())
    .toMatchObject([{ httpOnly: true }, { httpOnly: true }]);
  await page.addInitScript(() => localStorage.clear());
  await page.reload();
  await amongPeople(page, () => expect(page.locator(".scoreboard li")).toHaveText([/Asha.*You/]));
});

test("a seated page whose timers have stopped goes on being heard", async ({ room, phone }) => {
  const page = await phone();
  await page.clock.install();
  let pings = 0;
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => payload === "ping" && pings++);
  });
  await enter(page, room, "Asha");
  await button(page, "I want to play!").click();
  await page.clock.pauseAt(Date.now() + 3500);
  const before = pings;
  await expect.poll(() => pings).toBeGreaterThan(before + 1);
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
  await fromPeople(await enter(page, room, "Asha"), "Invite");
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
    `Room code: ${code}`,
  ]) {
    await page.goto(`${room.url}/?lang=en`);
    await page.getByLabel("room code").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(link);
  }
  for (const path of [
    `/r/${sloppy.slice(0, 4)}-${sloppy.slice(4)}`,
    `/r/${code}%20aao`,
    `/r/${code}.%0AAao`,
    `/R/${code}`,
  ]) {
    await page.goto(room.url + path, { waitUntil: "commit" });
    await expect(page).toHaveURL(link);
  }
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
  await amongPeople(page, () =>
    expect(page.locator(".scoreboard bdi")).toHaveText(["आशा जी", "Ravi"]),
  );
  await button(page, "Menu").click();
  await page.getByLabel("Your name").fill("Asha");
  await button(page, "Change").click();
  await expect(toast(page)).toContainText("Your name is now");

  await page.goto((await server.makeRoom()).link);
  await expect(page.getByLabel("Your name")).toHaveValue("Asha");
  await page.goto(server.url);
  await page.getByRole("link", { name: /Ravi/ }).click();
  await amongPeople(page, () =>
    expect(page.locator(".scoreboard bdi")).toHaveText(["Asha", "Ravi"]),
  );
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
  const { width } = await page.locator(".board").boundingBox();
  const markup = "<img src=x onerror=a()>";
  await playAgainstClient(page, room, "W".repeat(24));
  // A player's name wraps whole, which may move the board down but never shrinks it.
  const board = { ...(await page.locator(".board").boundingBox()), width };
  for (const name of [
    markup,
    "\u202eahsA",
    "﷽".repeat(24),
    `Z${"\u0301\u0316".repeat(40)}`,
    "Asha",
  ]) {
    (await Client.join(room, name)).send({ type: "queue", join: true });
  }
  await openPeople(page);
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
  await fromPeople(page, "Invite");
  await button(page, "Copy").click();
  await expect(toast(page)).toHaveText("Copied!");
  await page.goBack();
  const ravi = await playAgainstClient(page, room);
  await playOn(page, ravi, "f5d6c5");
  expect(ravi.table.moves).toBe("f5d6c5");
  await page.reload();
  await expect(page.locator(".player.kaala .you")).toBeVisible();
});

test("what the first release kept in a browser opens whole", async ({ room, phone }) => {
  await Client.join(room, "आशा", { token: JSON.parse(released["palat-do:v1:token"]) });
  const page = await phone();
  await page.goto(room.url);
  const saved = JSON.stringify(released).replace("7K3MQ9XD", room.code);
  await page.evaluate((json) => void Object.assign(localStorage, JSON.parse(json)), saved);
  await page.reload();
  await page.getByRole("link", { name: /Ravi.*Nani/ }).click();
  await amongPeople(page, () => expect(page.locator(".scoreboard li")).toHaveText([/आशा.*आप/]));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto(`${room.url}/practice`);
  await expectLastMove(page, "c5");
});

test("a known person's socket opens before the page's code arrives, and is used", async ({
  guest,
}) => {
  const page = await guest("Asha");
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const held = Promise.withResolvers();
  await page.route("**/assets/main-*", held.resolve);
  await page.reload({ waitUntil: "commit" });
  await page.waitForFunction(() => window.earlySocket?.readyState === WebSocket.OPEN, null, {
    polling: 50,
    timeout: 20_000,
  });
  await (await held.promise).continue();
  await expect(page.locator(".room")).toBeVisible();
  expect(sockets).toHaveLength(1);
});
