// Whole games on a slow phone, in a crowd and far from the room: how soon taps and flips show, and any long task.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { median, percentile } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { inBrowser, newPhone, slowTab } from "../support/phone.ts";
import { atMost, progress } from "../support/report.ts";
import { slowNetwork } from "../support/slow-network.ts";

const GAMES = 3;
const BARE_TAPS = 60;
const ROUND_TRIP_MS = 300;
/** From when the last move reaches the phone. Long enough for most of its flips to end. */
const MOVE_EVERY_MS = 600;
/** By then the service worker has stopped sharing the slow network with the game. */
const FILES_KEPT_AFTER_MS = 8000;
const FINGER_DOWN_MS = 70;

/** Taps by position, since Playwright's own checks would run in the page and be timed with it. */
async function tapper(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return async (across = 0.5, down = 0.5) => {
    await touch("touchStart", [{ x: x + width * across, y: y + height * down }]);
    await sleep(FINGER_DOWN_MS);
    await touch("touchEnd", []);
  };
}

/** Returns a function that waits until the page has been sent a table with these moves. */
function followMoves(page) {
  let received = "";
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      if (payload.includes('"type":"table"')) received = JSON.parse(payload).moves;
    }),
  );
  return async (moves) => {
    while (received !== moves) await sleep(10);
  };
}

/** The page plays Kaala in front of 98 watchers, one of whom reacts to each move. */
async function wholeGame(browser, server) {
  const party = await Party.gather(server, 99, 1);
  const page = await slowTab(await newPhone(browser));
  const untilPageHas = followMoves(page);
  const network = await slowNetwork(server.url, ROUND_TRIP_MS);
  await page.goto(`${network.url}/r/${party.room.code}?lang=en`);
  await page.getByRole("textbox").fill("Nani");
  await page.keyboard.press("Enter");
  await party.time(() => page.getByRole("button", { name: "I want to play!" }).click());
  await party.time(() => party.guests[0].send({ type: "ready", game: 1 }));
  const ready = page.getByRole("button", { name: "Ready", exact: true });
  await ready.waitFor();
  const tapReady = await tapper(page, ready);
  await sleep(FILES_KEPT_AFTER_MS);
  await party.time(tapReady);
  await page.locator(".board.active").waitFor();
  const tapBoard = await tapper(page, page.locator(".room .squares"));
  const tapSquare = ([file, rank]) =>
    tapBoard(("abcdefgh".indexOf(file) + 0.5) / 8, (rank - 0.5) / 8);
  await page.evaluate(() => window.timings.longTasks.splice(0));

  for (let ply = 0; party.table.turn; ply++) {
    progress("playing", ply, 60);
    await untilPageHas(party.table.moves);
    await sleep(MOVE_EVERY_MS);
    const { turn, legal } = party.table;
    await (turn === "kaala" ? party.time(() => tapSquare(legal[0])) : party.move());
    party.guests[ply + 1].send({ type: "react", reaction: "wah" });
  }
  await sleep(3000);
  const timings = await page.evaluate(() => window.timings);
  party.leave();
  await page.close();
  network.stop();
  const seen = timings.ownFlips.length + timings.theirFlips.length;
  assert.equal(seen, 60, "every move's flips must have been seen");
  return timings;
}

/** The least that this browser can do here: a page with one button, which a tap paints dark. */
async function bareTaps(browser) {
  const page = await slowTab(await newPhone(browser));
  await page.goto(pathToFileURL("benches/support/one-button.html").href);
  const tap = await tapper(page, page.getByRole("button"));
  for (let taps = 0; taps < BARE_TAPS; taps++) {
    progress("tapping one button", taps, BARE_TAPS);
    await tap();
    await sleep(MOVE_EVERY_MS);
  }
  return page.evaluate(() => window.timings.press);
}

const spread = (what, samples, most) => [
  { what: `${what}, p50`, unit: "ms", ours: median(samples) },
  most
    ? atMost(`${what}, p95`, percentile(samples, 95), most, "ms")
    : { what: `${what}, p95`, unit: "ms", ours: percentile(samples, 95) },
];

export const tapping = () =>
  inBrowser(async (browser, server) => {
    const games = [];
    while (games.length < GAMES) games.push(await wholeGame(browser, server));
    const all = (name) => games.flatMap((timings) => timings[name]);
    const mostLongTasks = Math.max(...games.map(({ longTasks }) => longTasks.length));
    return [
      ...spread("A finger landing until its goti shows", all("press"), 50),
      ...spread("The same on a page with one button", await bareTaps(browser)),
      ...spread("A finger lifting until its flips start", all("ownFlips"), 50),
      ...spread("The opponent's move arriving until its flips start", all("theirFlips"), 50),
      atMost(`Tasks over 50 ms in a game, most of ${GAMES}`, mostLongTasks, 0),
      { what: "The longest of those", unit: "ms", ours: Math.max(0, ...all("longTasks")) },
    ];
  });
