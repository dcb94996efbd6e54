// Several people on one phone.

import { Client } from "../support/client.ts";
import { button, expect, test, toast } from "../support/pages.ts";
import { playAgainstClient } from "../support/table.ts";

const iAm = (page, name) => page.getByRole("button", { name: new RegExp(`^I am .${name}`) });
const online = ({ room }) => room.people.filter((one) => one.online).map(({ name }) => name);
const expectOnline = (witness, ...names) => expect.poll(() => online(witness)).toEqual(names);

async function comeInAsSomeoneElse(page, name) {
  await button(page, "I am someone else").click();
  await expect(page.getByRole("textbox")).toHaveValue("");
  await page.getByRole("textbox").fill(name);
  await button(page, "Come in").click();
  await expect(page.locator(".room")).toBeVisible();
}

async function handTo(page, name) {
  await button(page, "Menu").click();
  await comeInAsSomeoneElse(page, name);
}

test("each person keeps their own points, language and games", async ({ room, guest }) => {
  const page = await guest("Bala");
  const ravi = await playAgainstClient(page, room);
  await page.getByRole("button", { name: /^f5/ }).tap();
  await ravi.until(() => ravi.table.moves);
  ravi.send({ type: "resign", game: ravi.table.game });
  await ravi.until(() => ravi.table.result);
  await expect.poll(() => page.evaluate(() => localStorage["palat-do:v1:games"])).toBeTruthy();
  await button(page, "Menu").click();
  await button(page, "Leave room").click();
  await button(page, "Yes, leave").click();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await comeInAsSomeoneElse(page, "Meena");
  await expect
    .poll(() => ravi.room.people.map(({ name, points }) => [name, points]))
    .toEqual([
      ["Bala", 20],
      ["Ravi", 2],
      ["Meena", 0],
    ]);

  await page.goto(`${room.url}/games`);
  await expect(page.getByRole("heading", { name: "My games" })).toBeVisible();
  await expect(page.getByText("Ravi")).toHaveCount(0);
  await page.goto(room.url);
  await button(page, "हिन्दी").click();
  await page.getByRole("button", { name: /मैं ही .Bala/ }).click();
  await expect(page.getByText(/Playing as .Bala/)).toBeVisible();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByText("Ravi")).toBeVisible();
  await page.goto(room.link);
  await iAm(page, "Meena").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi");
  await expectOnline(ravi, "Ravi", "Meena");
});

test("a link asks who is playing, and a reload in each tab does not", async ({ room, guest }) => {
  const witness = await Client.join(room, "Ravi");
  const page = await guest("Bala");
  await handTo(page, "Meena");
  const other = await page.context().newPage();
  await other.goto(room.link);
  await expect(other.getByText("Who is playing?")).toBeVisible();
  await expectOnline(witness, "Ravi", "Meena");
  await iAm(other, "Bala").click();
  await expect(other.locator(".room")).toBeVisible();
  await page.reload();
  await expect(page.locator(".room")).toBeVisible();
  await expectOnline(witness, "Ravi", "Bala", "Meena");
});

test("everyone outlasts emptied storage, but for someone taken off", async ({ room, guest }) => {
  const witness = await Client.join(room, "Ravi");
  const page = await guest("Bala");
  for (const name of ["Meena", "आशा", "Dev", "Nani"]) await handTo(page, name);
  await button(page, "Menu").click();
  await button(page, "I am someone else").click();
  await expect(page.getByText("A phone holds 5 people at most")).toBeVisible();
  await button(page.getByRole("listitem").filter({ hasText: "Bala" }), "Take off").click();
  const copied = page.waitForResponse("**/api/token");
  const token = await page.evaluate(() => JSON.parse(localStorage["palat-do:v1:token"]));
  const untold = page.waitForRequest((request) => request.method() === "DELETE");
  await button(page, "Yes, take off").click();
  await copied;
  expect((await untold).headers()).toMatchObject({ "browser-token": token, rooms: room.code });
  expect(await page.evaluate(() => localStorage["palat-do:v1:token"])).toBeUndefined();

  const later = await page.context().newPage();
  await page.evaluate(() => localStorage.clear());
  await page.close();
  await later.goto(room.link);
  await expect(later.locator(".phone-people .primary")).toHaveText([/Meena/, /आशा/, /Dev/, /Nani/]);
  await iAm(later, "आशा").click();
  await expectOnline(witness, "Ravi", "आशा");
});

test("a private link goes to whoever is chosen", async ({ room, guest }) => {
  const meena = await Client.join(room, "Meena");
  const page = await guest("Bala");
  const { pass } = await meena.ask({ type: "link" }, "link");
  await page.goto(`${room.link}#pass=${pass}-${meena.id}`);
  await button(page.getByRole("dialog"), "I am someone else").click();
  await button(page, "Menu").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Meena");
  await expect(iAm(page, "Bala")).toBeVisible();
});

test("a player is asked first, and a browser with no storage says so", async ({ room, guest }) => {
  const page = await guest("Bala");
  await playAgainstClient(page, room);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("denied", "QuotaExceededError");
    };
  });
  await button(page, "Menu").click();
  await button(page, "I am someone else").click();
  await button(page, "Yes, hand it over").click();
  await expect(toast(page)).toContainText("cannot remember a second person");
});
