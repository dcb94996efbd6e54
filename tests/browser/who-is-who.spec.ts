// What a stranger can and cannot do in a family's room, and what the host can do about it.

import { Client, startGame } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import {
  button,
  enter,
  expect,
  fromMenu,
  knock,
  openPeople,
  test,
  toast,
} from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

test.use({ viewport: { width: 360, height: 640 } });

const sheet = (page) => page.getByRole("dialog");
const notice = (page) => page.locator(".prompt").first();

async function openPerson(page, name) {
  await openPeople(page);
  await sheet(page).getByRole("button", { name }).first().click();
}

async function winOn(page, room) {
  const loser = await playAgainstClient(page, room);
  await loser.ask({ type: "resign", game: loser.table.game }, "table");
  return loser;
}

async function lock(host) {
  await fromMenu(host, "Host's panel");
  await host.getByRole("switch", { name: "Lock the room" }).click();
  await expect(host.getByRole("switch", { name: "Lock the room" })).toBeChecked();
}

test("the host cannot be asked for, and comes back by a spare key", async ({
  room,
  guest,
  phone,
}) => {
  const host = await guest("Nani");
  await winOn(host, room);
  await expect(button(host, "Spare key")).toBeVisible();
  await button(host, "Spare key").click();
  await button(host, "Make my spare key").click();
  const key = await host.getByLabel("Your private link").inputValue();
  await host.reload();
  await expect(host.locator(".room")).toBeVisible();
  await expect(button(host, "Spare key")).toBeHidden();
  await host.close();

  const stranger = await guest("Nani");
  await button(stranger, "Yes, that is me").click();
  await expect(sheet(stranger)).toContainText("you need their private link or spare key");
  await expect(button(sheet(stranger), "Yes, that is me")).toBeHidden();
  const newPhone = await phone();
  await newPhone.goto(key);
  await fromMenu(newPhone, "Host's panel");
});

test("a question says what is added, can be found again, and is answered where it was asked", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  const earlier = [await Client.join(room, "Bala"), await Client.join(room, "Chitra")];
  await startGame(...earlier);
  for (const person of earlier) await person.ask({ type: "leave" }, "bye");
  const bala = await guest("Bala");
  await button(bala, "No").click();
  await winOn(bala, room);
  await openPerson(bala, "Chitra");
  await expect(button(bala, "Yes, that is me")).toBeHidden();
  await bala.keyboard.press("Escape");
  await openPeople(bala);
  await sheet(bala).locator(".away").getByRole("button", { name: "Bala" }).click();
  await expect(sheet(bala)).toContainText("Your 20 points will be added");
  await button(bala, "Yes, that is me").click();
  await expect(sheet(bala).getByText("We have asked the host")).toBeInViewport();

  await expect(notice(host)).toContainText("Yes adds their 20 points");
  await button(host, "No").click();
  await expect(sheet(bala).getByText("The host said no")).toBeInViewport();
  await button(bala, "Yes, that is me").click();
  await expect(notice(host)).toContainText("Yes adds");
  await button(notice(host), "Close").click();
  await fromMenu(host, "Host's panel");
  await button(host, "Yes, it is").click();
  await expect(toast(bala)).toHaveText(/You are .Bala. again/);
});

test("a closed question about a namesake stays closed, and is in the menu", async ({
  room,
  guest,
}) => {
  await Client.join(room, "Papa");
  const earlier = await Client.join(room, "Asha");
  await earlier.ask({ type: "queue", join: true }, "table");
  const page = await guest("asha");
  await expect(notice(page)).toContainText("This room has another");
  await button(page, "No").click();
  await page.reload();
  await fromMenu(page, "Been here before?");
  await expect(page.locator(".prompt")).toHaveCount(0);
  await expect(sheet(page)).toContainText("private link");
  await earlier.close();
  await expect(button(sheet(page), "Yes, that is me")).toBeVisible();
});

test("the host stops requests from outside the lock, and lets a TV through", async ({
  room,
  guest,
  phone,
}) => {
  const host = await guest("Papa");
  await (await Client.join(room, "Nani")).close();
  await lock(host);
  await host.keyboard.press("Escape");
  const pest = await phone();
  await knock(pest, room, "Nani");
  await pest.getByRole("button", { name: /I am .Nani/ }).click();
  await expect(pest.getByText("A private link is quicker")).toBeVisible();
  await button(host, "No").click();
  await button(host, "Refuse them").click();
  await fromMenu(host, "Host's panel");
  await expect(host.getByRole("switch", { name: "Requests from outside" })).not.toBeChecked();
  await knock(pest, room, "Nani");
  await expect(pest.getByText("The host has locked this room")).toBeVisible();
  await expect(pest.getByRole("button", { name: /I am .Nani/ })).toBeHidden();

  await host.getByRole("button", { name: "Let a TV through" }).click();
  await expect(host.getByText("One TV can come in now")).toBeVisible();
  await pest.goto(`${room.url}/tv/${room.code}`);
  await expect(host.getByRole("button", { name: "Close the big screen" })).toBeVisible();
});

test("latecomers are removed in one step, and one is let back with no tap of theirs", async ({
  room,
  guest,
}) => {
  const host = await guest("Papa");
  await Client.join(room, "Nani");
  const dev = await guest("Dev");
  await winOn(dev, room);
  for (let count = 0; count < 8; count++) await Client.join(room, `Bot ${count}`);
  await (await Client.join(room, "Gone")).close();
  await fromMenu(host, "Host's panel");
  await button(host, "Remove everyone who came after…").click();
  await host.getByLabel("The last to stay").selectOption("2");
  await expect(button(host, "Remove 11 people")).toBeVisible();
  await button(host, "Remove 11 people").click();
  await expect(dev.getByText("The host has removed you")).toBeVisible();
  await openPeople(host);
  await expect(host.locator(".scoreboard bdi")).toHaveText(["Papa", "Nani"]);
  await host.keyboard.press("Escape");
  await fromMenu(host, "Host's panel");
  await button(host.getByRole("listitem").filter({ hasText: "Dev" }), "Let back in").click();
  await expect(dev.locator(".room")).toBeVisible();
});

test("the maker deletes the room, and it leaves everyone's list", async ({ room, guest }) => {
  const [host, asha] = [await guest("Papa"), await guest("Asha")];
  await fromMenu(host, "Host's panel");
  await button(host, "Delete this room").click();
  await button(host, "Yes, delete for good").click();
  for (const page of [host, asha]) {
    await expect(page.getByText("This room is not here")).toBeVisible();
    await page.getByRole("link", { name: "Home" }).click();
    await expect(button(page, "Make a room")).toBeVisible();
    await expect(page.getByText("Your rooms")).toBeHidden();
  }
  expect((await fetch(`${room.url}/api/rooms/${room.code}`)).status).toBe(404);
});

test.describe("a stand-in", () => {
  test.use({ vars: { ...UNHURRIED, HOLD_MS: "500" } });

  test("is offered nothing that the host could not undo", async ({ room, guest }) => {
    const host = await Client.join(room, "Papa");
    const page = await guest("Stranger");
    await startGame(await Client.join(room, "Ravi"), await Client.join(room, "Meena"));
    await host.close();
    await fromMenu(page, "Host's panel");
    await expect(sheet(page).getByText("You are standing in")).toBeVisible();
    const offered = /Finish|Tournament|came after|Delete|Save/;
    await expect(sheet(page).getByRole("button", { name: offered })).toHaveCount(0);
  });
});

test("past podiums come a page at a time", async ({ room, phone }) => {
  const page = await phone();
  // A real page of podiums holds hundreds of people, so the room's answer is cut short here.
  await page.routeWebSocket(/ws$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (!text.startsWith('{"type":"podiums"')) return socket.send(text);
      const [newest, ...older] = JSON.parse(text).podiums;
      socket.send(JSON.stringify({ type: "podiums", podiums: [newest], more: older.length > 0 }));
    });
  });
  const [host, ravi] = [await Client.join(room, "Papa"), await Client.join(room, "Ravi")];
  for (let evening = 0; evening < 2; evening++) {
    await startGame(host, ravi);
    await (host.table.kaala === host.id ? host : ravi).move("f5");
    await ravi.ask({ type: "resign", game: ravi.table.game }, "room");
    await host.ask({ type: "finish", final: false }, "podium");
    await ravi.until(() => ravi.room.sitting?.podiums === evening + 1);
  }
  await enter(page, room, "Nani");
  await openPeople(page);
  await page.getByRole("button", { name: "Past podiums" }).click();
  await button(page, "Show older ones").click();
  await expect(sheet(page).getByRole("button", { name: "First place" })).toHaveCount(2);
  await expect(button(page, "Show older ones")).toBeHidden();
});
