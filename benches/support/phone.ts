// Chromium as a phone with a slow processor.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { start, UNLIMITED } from "./servers.ts";

export const { launchOptions, viewport } = config.use;

export const newPhone = (browser, options) =>
  browser.newContext({ viewport, hasTouch: true, isMobile: true, ...options });

export async function slowTab(phone) {
  const page = await phone.newPage();
  await page.addInitScript({ path: "benches/support/stopwatch.js" });
  const devtools = await phone.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** Runs `measure` with a server and a browser. */
export async function inBrowser(measure, vars = UNLIMITED) {
  const [server, browser] = [await start.ours(vars), await chromium.launch(launchOptions)];
  const rows = await measure(browser, server);
  await browser.close();
  await server.stop();
  return rows;
}
