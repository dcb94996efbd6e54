// A tap on a room's link, on a slow phone and a slow network.

import { chromium } from "@playwright/test";
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";
import { enter } from "../../tests/support/pages.ts";
import { median } from "../support/numbers.ts";
import { Party } from "../support/party.ts";
import { inBrowser, launchOptions, newPhone, slowTab } from "../support/phone.ts";
import { atMost, progress } from "../support/report.ts";
import { UNHURRIED } from "../support/servers.ts";
import { slowNetwork } from "../support/slow-network.ts";

const LOADS = 7;
const AUDITS = 3;

/** From opening the link in a new tab until the stopwatch has seen what is `awaited`. */
async function secondsUntil(awaited, phone, link) {
  const page = await slowTab(phone);
  await page.goto(link, { waitUntil: "commit" });
  const ms = await page.waitForFunction((name) => timings[name][0], awaited, { polling: 250 });
  const seconds = (await ms.jsonValue()) / 1000;
  // So that the next visit finds everything kept.
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 250 });
  await page.close();
  return seconds;
}

/** What a browser keeps, apart from its caches, once it has been in the room. */
async function becomeKnown(browser, link) {
  const phone = await newPhone(browser);
  await enter(await phone.newPage(), { link }, "Nani", "hi");
  const storageState = await phone.storageState();
  await phone.close();
  return storageState;
}

async function visits(browser, link) {
  const seconds = { stranger: [], empty: [], warm: [] };
  const storageState = await becomeKnown(browser, link);
  for (let load = 0; load < LOADS; load++) {
    progress("loading", load, LOADS);
    const [stranger, known] = [await newPhone(browser), await newPhone(browser, { storageState })];
    seconds.stranger.push(await secondsUntil("field", stranger, link));
    seconds.empty.push(await secondsUntil("board", known, link));
    seconds.warm.push(await secondsUntil("board", known, link));
    await Promise.all([stranger.close(), known.close()]);
  }
  return [
    atMost("A link until the live board, empty cache, p50", median(seconds.empty), 2, "s"),
    atMost("A link until the live board, warm cache, p50", median(seconds.warm), 0.8, "s"),
    atMost("A link until a stranger's name field works, p50", median(seconds.stranger), 1.5, "s"),
  ];
}

async function audit(room) {
  const chrome = await launch({
    chromePath: launchOptions.executablePath ?? chromium.executablePath(),
    chromeFlags: ["--headless", "--no-sandbox", ...launchOptions.args],
  });
  const scores = [];
  for (let run = 0; run < AUDITS; run++) {
    progress("Lighthouse", run, AUDITS);
    const { lhr } = await lighthouse(room.link, {
      port: chrome.port,
      onlyCategories: ["performance"],
    });
    scores.push(100 * lhr.categories.performance.score);
  }
  chrome.kill();
  const ours = median(scores);
  return { what: "Lighthouse mobile performance, p50", ours, target: "≥ 95", holds: ours >= 95 };
}

export const loading = () =>
  inBrowser(async (browser, server) => {
    const [network, party] = [await slowNetwork(server.url), await Party.gather(server, 7)];
    await party.move(() => "f5");
    const rows = await visits(browser, `${network.url}/r/${party.room.code}`);
    network.stop();
    party.leave();
    return [...rows, await audit(await server.makeRoom())];
  }, UNHURRIED);
