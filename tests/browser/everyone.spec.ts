// Languages, the rules page, keyboards, screen readers and large text.

import AxeBuilder from "@axe-core/playwright";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { square } from "../support/board.ts";
import { Client, squaresOf } from "../support/client.ts";
import { WIPEOUT } from "../support/games.ts";
import { button, enter, expect, keptForOffline, knock, test } from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";
import { sentence } from "../support/words.ts";

test("English is the default, ?lang= picks another, and a choice is kept", async ({
  room,
  phone,
}) => {
  const page = await phone();
  for (const [query, lang, label] of [
    ["", "en", "Your name"],
    ["?lang=hi", "hi", "आपका नाम"],
    ["", "hi", "आपका नाम"],
  ]) {
    await page.goto(room.link + query);
    await expect(page.getByLabel(label)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", lang);
  }
  await knock(page, room, "Asha");
  await button(page, "Menu").click();
  await button(page, "हिन्दी").click();
  await expect(page.getByRole("dialog")).toContainText("कैसे खेलें");
  await expect(page.locator(".headline")).toHaveText("रूम तैयार है!");
  await expect(page.locator(".balcony nav")).toContainText("लोग और स्कोर");
});

test("a Marathi phone downloads only Marathi, and plays someone who reads Tamil", async ({
  room,
  phone,
}) => {
  const aaji = await phone({ locale: "mr-IN", serviceWorkers: "allow" });
  const downloaded = new Set();
  aaji.context().on("request", (request) => {
    const [, folder] = request.url().match(/\/assets\/([\w-]+)\//) ?? [];
    if (folder) downloaded.add(folder);
  });
  await aaji.goto(`${room.link}?in=ta`);
  await aaji.getByLabel(sentence("door.yourName", "mr")).fill("आजी");
  await aaji.keyboard.press("Enter");
  const paati = await enter(await phone(), room, "பாட்டி", "ta");
  await button(aaji, sentence("table.joinQueue", "mr")).click();
  await expect(aaji.locator(".player .you")).toHaveText(sentence("common.you", "mr"));
  await button(paati, sentence("table.joinQueue", "ta")).click();
  await button(aaji, sentence("table.ready", "mr")).click();
  await button(paati, sentence("table.ready", "ta")).click();
  await expect(aaji.locator(".headline")).toHaveText(/பாட்டி\P{L}*\p{sc=Deva}/u);
  await square(paati, "f5").tap();
  await expect(paati.locator(".headline")).toHaveText(/आजी\P{L}*\p{sc=Taml}/u);
  await keptForOffline(aaji, "mr");
  expect([...downloaded]).toEqual(["mr"]);
});

test("changing language leaves no word behind, on the result or on the squares", async ({
  room,
  guest,
}) => {
  const page = await guest("आशा");
  const ravi = await playAgainstClient(page, room, "रवि");
  ravi.send({ type: "resign", game: 1 });
  await expect(button(page, "Result")).toBeVisible();
  await button(page, "Menu").click();
  await button(page, "हिन्दी").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  const englishWords = async () => {
    const spoken = await page.locator(".room").ariaSnapshot();
    const said = spoken.match(/(?<=: ).*|".*"/g).join(" ");
    return said.replace(/Palat Do?/g, "").match(/[a-z]{3,}/gi);
  };
  await expect.poll(englishWords).toBeNull();
});

test("the rules read without JavaScript in each language", async ({ server, phone }) => {
  const page = await phone({ javaScriptEnabled: false });
  for (const language of LANGUAGES) {
    await page.goto(server.url);
    await page.getByRole("link", { name: sentence("common.howToPlay", language) }).click();
    const title = page.getByRole("heading", { level: 1 });
    await expect(title).toHaveText(sentence("rules.title", language));
    await expect(page.locator("figure .board")).toHaveCount(4);
    await expect(page.locator("td")).toHaveText(["20", "23", "25", "8", "2"]);
    await expect(page.locator("article")).toContainText(sentence("rules.intro", language));
  }
});

test("the rules open over a room, and Back returns to the same seat", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await playAgainstClient(page, room);
  await button(page, "Menu").click();
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText("A corner can never be flipped");
  await page.goBack();
  await playOn(page, ravi, "f5");
  expect(ravi.messages.filter(({ seats }) => seats?.kaala.held_ms)).toEqual([]);
});

test("a whole game is played by keyboard, with each move announced", async ({ room, guest }) => {
  const page = await guest("Asha");
  const ravi = await Client.join(room, "Ravi");
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    while (!(await target.evaluate((one) => one === document.activeElement)))
      await page.keyboard.press("Tab");
  };
  await ravi.ask({ type: "queue", join: true }, "table");
  await tabTo(button(page, "I want to play!"));
  await page.keyboard.press("Enter");
  await tabTo(button(page, "Ready"));
  await page.keyboard.press("Space");
  await ravi.until(() => ravi.table.seats.kaala.ready);
  await ravi.ask({ type: "ready", game: 1 }, "table");
  await tabTo(page.locator('.square[tabindex="0"]'));

  const spoken = page.locator(".status [aria-live]");
  for (const [ply, name] of squaresOf(WIPEOUT).entries()) {
    if (ply % 2) {
      await ravi.until(() => ravi.table.turn === "safed");
      await ravi.move(name);
      await expect(spoken).toContainText(
        new RegExp(`Ravi. played ${name} .*Black \\d+, White \\d+.*Your turn`),
      );
      continue;
    }
    await expect(square(page, name)).toHaveAccessibleName(`${name}, empty, legal move`);
    const right = Array("abcdefgh".indexOf(name[0])).fill("ArrowRight");
    for (const key of [
      "Home",
      "PageUp",
      ...right,
      ...Array(name[1] - 1).fill("ArrowDown"),
      "Enter",
    ]) {
      await page.keyboard.press(key);
    }
  }
  await expect(spoken).toContainText(/Asha. wins by 13!/);
});

test("a sheet keeps the focus, and gives it back", async ({ guest }) => {
  const page = await guest("Asha");
  await button(page, "Menu").press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(button(page, "Leave room")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
});

test("200% text still fits", async ({ room, guest }) => {
  const page = await guest("Asha", {
    viewport: { width: 360, height: 640 },
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await playOn(page, await playAgainstClient(page, room), "f5");
  await expect(page.locator("body")).toHaveCSS("font-size", "32px");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const cutOff = await page
    .locator(".status, .dock .button, .player")
    .evaluateAll((parts) =>
      parts
        .filter(
          (one) => one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2,
        )
        .map((one) => one.textContent),
    );
  expect(cutOff).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen (${colorScheme})`, async ({ room, phone }) => {
    test.slow();
    const page = await phone({ colorScheme, reducedMotion: "reduce" });
    const audit = async (screen, landmark) => {
      await expect(page.locator(landmark).first()).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          screen,
        )
        .toEqual([]);
    };
    for (const path of ["/rules/hi", "/r/AAAAAAAA", `/r/${room.code}`]) {
      await page.goto(room.url + path);
      await audit(path, "h2, input");
    }
    await knock(page, room, "Asha");
    await audit("empty room", ".board-card");
    const ravi = await playAgainstClient(page, room);
    await page.locator(".gallery").click();
    await audit("who is here", ".scoreboard");
    await page.keyboard.press("Escape");
    await button(page, "Cheer").click();
    await audit("game", ".reaction-tray");
    await button(page, "Menu").click();
    await button(page, "Resign").click();
    await audit("question", ".sheet");
    await button(page, "Yes, resign").click();
    await ravi.close();
    (await Client.join(room, "Ravi")).send({ type: "claim", person: ravi.id });
    await audit("result", ".prompt");
    for (const [landmark, ...openers] of [
      [".result", "Result"],
      [".qr img", "People & scores", "Invite"],
      [".switch", "Menu", "Host's panel"],
      [".history", "People & scores", "Recent games"],
      [".score-picture", "People & scores", "Score picture"],
      [".sheet .person", "People & scores", /Played 1, won 1/],
      [".switch", "Menu"],
    ]) {
      await page.keyboard.press("Escape");
      for (const name of openers) await page.getByRole("button", { name }).first().click();
      await audit(openers.join(), landmark);
    }
    await button(page, "How to play").click();
    await audit("rules sheet", ".rules");
    await page.goto(room.url);
    await audit("home", ".person");
  });
}
