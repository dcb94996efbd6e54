// What real browsers do to a page: hide it, block links, force colours, translate, open it twice.

import { Client } from "../support/client.ts";
import { button, enter, expect, fromPeople, test } from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";

test("a first-timer is offered the lesson, then a notification, which calls them", async ({
  room,
  phone,
}) => {
  const page = await phone();
  await page.addInitScript(() => {
    window.shown = [];
    window.Notification = class Stub {
      static permission = "default";
      static requestPermission = async () => (Stub.permission = "granted");
      constructor(_title, { body }) {
        window.shown.push(body);
      }
      close() {
        window.shown.pop();
      }
    };
    navigator.audioSession = { type: "auto" };
    document.hasFocus = () => false;
  });
  await enter(page, room, "Asha");
  await button(page, "I want to play!").click();
  await page.locator(".actions").getByRole("button", { name: "Learn in a minute" }).click();
  await button(page, "Close").click();
  await button(page, "Notify me").click();
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");

  (await Client.join(room, "Ravi")).send({ type: "queue", join: true });
  const shown = () => page.evaluate(() => window.shown);
  await expect.poll(shown).toEqual(["It is your game! Come and tap Ready."]);
  await expect(page).toHaveTitle(/your game/);
  await button(page, "Ready").click();
  await expect.poll(shown).toEqual([]);
});

test("a named room and a chosen face reach everyone, and no link is left to block", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  await expect(button(page, "Send on WhatsApp")).toBeVisible();
  await expect(page.locator('a[href*="wa.me"]')).toHaveCount(0);
  const ravi = await Client.join(room, "Ravi");
  await expect(page.locator(".toast")).toContainText(/Ravi. is here/);
  await fromPeople(page, "Invite");
  await page.getByLabel("Name this room").fill("Sunday club");
  await button(page, "Save").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sunday club");
  await button(page, "Menu").click();
  await button(page, "🦚").click();
  await expect(page.locator(".gallery .avatar").first()).toHaveText("🦚");
  await ravi.until(() => ravi.room.name === "Sunday club" && ravi.room.people[0].face === 23);
});

test("a preference follows to another tab, and shows in forced colours", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha", { forcedColors: "active" });
  const other = await page.context().newPage();
  await other.goto(room.link);
  for (const tab of [other, page]) await button(tab, "Menu").click();
  const sound = (tab) => tab.getByRole("switch", { name: "Sounds" });
  const look = () => sound(other).locator("i").screenshot();
  const on = await look();
  await sound(page).click();
  await expect(sound(other)).not.toBeChecked();
  expect(on.equals(await look())).toBe(false);
});

test("the turn and the clock stay live in a page that the browser translates", async ({
  room,
  guest,
}) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  // As Chrome does it: each text node gives way to an element that holds a copy.
  await page.locator(".room").evaluate((drawn) => {
    const walker = document.createTreeWalker(drawn, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.parentElement.translate || !text.data.trim()) continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  const clock = await page.getByRole("timer").innerText();
  await expect(page.getByRole("timer")).not.toHaveText(clock);
  await expect(page.getByRole("timer")).toHaveText(/^\d{3}$/);
  await playOn(page, ravi, "f5");
  await expect(page.locator(".headline")).toHaveText(/^.Ravi.'s turn$/);
  await expect(page.locator(".explanation")).toHaveText(/^Discs trapped[^.]*\. *$/);
  await expect(page.locator(".player .count")).toHaveText(["4", "1"]);
});
