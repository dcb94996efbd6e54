// Real calls between pages in one Chromium. These figures stand in docs/voice.md.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { enterListening } from "../../tests/voice/fixtures.ts";
import { startRealtime } from "../../tests/voice/realtime/server.ts";
import { withSound } from "../../tests/voice/sound.ts";
import { launchOptions, viewport } from "../support/phone.ts";
import { start, UNHURRIED } from "../support/servers.ts";
import { directCalls } from "../voice/direct.ts";
import { forwardedData, forwardedTimes } from "../voice/forwarded.ts";

async function inRoom(browser, vars, measure) {
  const server = await start.ours({ ...UNHURRIED, ...vars });
  const room = await server.makeRoom();
  const options = { viewport, permissions: ["microphone"], serviceWorkers: "block" };
  const person = async (name) =>
    enterListening(await (await browser.newContext(options)).newPage(), room, name);
  const rows = await measure(person, room);
  for (const context of browser.contexts()) await context.close();
  await server.stop();
  return rows;
}

export async function voice() {
  const folder = mkdtempSync(`${tmpdir()}/palat-do-`);
  // The headless shell cannot ask for a microphone.
  const wholeBrowser = { ...launchOptions, executablePath: process.env.CHROMIUM };
  const browser = await chromium.launch(withSound(wholeBrowser, folder));
  const forwarded = [];
  for (const measure of [forwardedData, forwardedTimes(20), forwardedTimes(100)]) {
    const realtime = await startRealtime();
    forwarded.push(...(await inRoom(browser, realtime.vars, measure)));
    realtime.stop();
  }
  const direct = await inRoom(browser, {}, directCalls);
  await browser.close();
  rmSync(folder, { recursive: true });
  return [...forwarded, ...direct];
}
