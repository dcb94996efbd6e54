// A room's link on a slow phone and a slow network, with an empty cache.

import { chromium } from "@playwright/test";
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";
import { median } from "../support/numbers.ts";
import { inBrowser, launchOptions, slowPhone } from "../support/phone.ts";
import { atMost, progress } from "../support/report.ts";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 93_750 };
const LOADS = 5;
const AUDITS = 3;

async function firstLoad(browser, room) {
  const seconds = [];
  for (let load = 0; load < LOADS; load++) {
    progress("loading", load, LOADS);
    const page = await slowPhone(browser, SLOW_4G);
    await page.goto(room.link);
    const ms = await page.waitForFunction(() => window.timings.field[0]);
    seconds.push((await ms.jsonValue()) / 1000);
    await page.close();
  }
  return atMost("Room link until the name field works, p50", median(seconds), 1.5, "s");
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
    const room = await server.makeRoom();
    return [await firstLoad(browser, room), await audit(room)];
  });
