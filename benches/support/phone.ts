// Chromium as a slow phone: its processor throttled, and its network too if asked.

import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { start, UNLIMITED } from "./servers.ts";

export const { launchOptions, viewport } = config.use;

export async function slowPhone(browser, network) {
  const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
  await page.addInitScript({ path: "benches/support/stopwatch.js" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  if (network) await devtools.send("Network.emulateNetworkConditions", network);
  return page;
}

/** Runs `measure` with a server and a browser. */
export async function inBrowser(measure) {
  const [server, browser] = [await start.ours(UNLIMITED), await chromium.launch(launchOptions)];
  const rows = await measure(browser, server);
  await browser.close();
  await server.stop();
  return rows;
}
