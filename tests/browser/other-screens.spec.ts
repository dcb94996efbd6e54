// The screens that `layout.spec.ts` does not walk: no word is cut, in any language. Each is opened
// once, and then changes language and text size in place. LAYOUT_PICTURES works here too.

import { LANGUAGES, rulesPath } from "../../src/web/words/languages.ts";
import { LONG_GAME, playOpening } from "../practice/helpers.ts";
import { square } from "../support/board.ts";
import { Client, playMoves, startGame } from "../support/client.ts";
import { clippedText, keepPicture, setTextSize } from "../support/clipping.ts";
import { twoClients, WIPEOUT } from "../support/games.ts";
import { button, expect, test } from "../support/pages.ts";
import { PEOPLE } from "./room-states.ts";

const PHONE = { viewport: { width: 360, height: 560 } };
const TEXT_SIZES = { small: 16, "large text": 24 };

async function faultsOf(page, name, language, part = "main") {
  const faults = [];
  for (const [size, px] of Object.entries(TEXT_SIZES)) {
    await setTextSize(page, px);
    const found = await clippedText(page.locator(part));
    faults.push(...found.map((fault) => `${name} (${size}, ${language}): ${fault}`));
    await keepPicture(page, `${language}/${size}/${name}`);
  }
  return faults;
}

/** Ends in English. `chooser` is a tab of the same browser, for a screen with no choice on it. */
async function expectFits(page, name, { part, chooser = page, andAlso } = {}) {
  const faults = [];
  for (const language of [...LANGUAGES.filter((one) => one !== "en"), "en"]) {
    await chooser.locator(`.languages [lang="${language}"]`).dispatchEvent("click");
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    faults.push(...(await faultsOf(page, name, language, part)));
    await andAlso?.();
  }
  expect.soft(faults).toEqual([]);
}

async function open(page, address, landmark) {
  await page.goto(address);
  await expect(page.locator(landmark).first()).toBeVisible();
}

test("Home, the door and a dead link fit", async ({ server, room, phone }) => {
  await Client.join(room, PEOPLE[0].name);
  const page = await phone(PHONE);
  await open(page, server.url, ".start");
  await expectFits(page, "home");
  await open(page, room.link, "input");
  await expect(page.locator("main")).toContainText(PEOPLE[0].name);
  const enter = page.locator(".text-form .button");
  await expectFits(page, "door", {
    andAlso: () => expect.soft(enter).toBeInViewport({ ratio: 1 }),
  });
  await open(page, `${server.url}/r/7K3MQ9XD`, "a[href='/']");
  await expectFits(page, "dead link");
  await open(page, `${server.url}/tv`, "input");
  await expectFits(page, "big screen's code");
});

test("the rules pages fit", async ({ server, phone }) => {
  const page = await phone(PHONE);
  for (const language of LANGUAGES) {
    await page.goto(server.url + rulesPath(language));
    expect.soft(await faultsOf(page, "rules", language)).toEqual([]);
  }
});

test("a lesson, practice and two on one phone fit", async ({ server, phone }) => {
  const page = await phone(PHONE);
  await open(page, `${server.url}/learn`, ".caption");
  await expectFits(page, "lesson");
  await open(page, `${server.url}/practice`, ".levels");
  await expectFits(page, "new practice game");
  await playOpening(page);
  await expectFits(page, "practice");
  await open(page, `${server.url}/together`, ".caption");
  await square(page, "f5").tap();
  await expectFits(page, "two on one phone");
});

test("a review, puzzles and my games fit", async ({ server, phone }) => {
  const page = await phone(PHONE);
  await open(page, `${server.url}/review`, "textarea");
  await expectFits(page, "pasting a game");
  await page.goto(`${server.url}/g/${LONG_GAME}`);
  await expect(button(page, "Palat moment")).toBeVisible();
  await page.getByRole("slider").fill("19");
  await expectFits(page, "review");
  const game = { at: Date.now(), game: { moves: WIPEOUT }, gotis: { kaala: 13, safed: 0 } };
  const names = { kaala: PEOPLE[0].name, safed: PEOPLE[2].name };
  const saved = {
    puzzles: [{ moves: "f5d6", by: "kaala", played: "c7", better: "c3", loss: 8, exact: false }],
    games: [
      { ...game, id: "a", winner: "kaala", me: "kaala", names },
      { ...game, id: "b", winner: "kaala", me: "safed", level: 12 },
      { ...game, id: "c", winner: "kaala", me: null },
    ],
  };
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage[`palat-do:v1:${key}`] = JSON.stringify(value);
  }, Object.entries(saved));
  await open(page, `${server.url}/puzzles`, ".caption");
  await expectFits(page, "puzzles");
  await open(page, `${server.url}/games`, "main li");
  await expectFits(page, "my games");
});

test("the big screen fits", async ({ room, phone }) => {
  const page = await phone({ viewport: { width: 1280, height: 720 } });
  const names = PEOPLE.map(({ name }) => name).reverse();
  const players = await twoClients(room, names);
  for (const name of names.slice(2)) await Client.join(room, name);
  await open(page, `${room.url}/tv/${room.code}`, ".tv-lobby");
  await expectFits(page, "big screen's lobby");
  await startGame(...players);
  await playMoves(players, WIPEOUT.slice(0, 4));
  await expect(page.locator(".tv-lobby")).toBeHidden();
  await expectFits(page, "big screen's game");
  await playMoves(players, WIPEOUT.slice(4));
  players[0].send({ type: "finish", final: false });
  await expect(page.locator(".tv-podium .honours li")).toHaveCount(2);
  await expectFits(page, "big screen's podium");
});

test("voice's controls and its sheet fit", async ({ room, guest }) => {
  const page = await guest("Asha", PHONE);
  const chooser = await page.context().newPage();
  await chooser.goto(room.url);
  await page.locator(".voice button").click();
  await expect(page.locator(".voice-status")).toBeVisible();
  await expectFits(page, "in voice", { part: ".dock", chooser });
  await page.locator(".voice-status").click();
  await expectFits(page, "voice's sheet", { part: "[role=dialog]", chooser });
});
