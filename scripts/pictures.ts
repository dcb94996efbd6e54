// Remakes the app's icons, the link preview and the README's screenshots, from the real page.

import { mkdir, readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { Client } from "../tests/support/client.ts";
import { button, enter } from "../tests/support/pages.ts";
import { startServer } from "../tests/support/server.ts";
import { playAgainstClient, playOn } from "../tests/support/table.ts";

const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2, hasTouch: true };

const server = await startServer({ MOVE_MS: "20000", RATE_LIMITS: "off" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function drawIcons(): Promise<void> {
  const svg = await readFile("public/icon.svg", "utf8");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // To the very edge, since each phone cuts its own shape out of it.
    await page.setContent(`<body style="margin:0;background:#8c1d35">${svg}`);
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
}

async function drawPreview(): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 480, height: 252 },
    deviceScaleFactor: 2.5,
    reducedMotion: "reduce",
    bypassCSP: true,
  });
  await page.goto(server.url);
  await page.addStyleTag({
    content: ".cover-body, .choice { display: none } .cover { min-height: 100vh }",
  });
  await page.getByRole("heading").waitFor();
  await page.screenshot({ path: "public/preview.png" });
}

async function drawScreens(): Promise<void> {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  const shoot = (name: string): Promise<Buffer> =>
    page.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });
  const room = await server.makeRoom();
  await page.goto(server.url);
  await page.getByRole("heading").waitFor();
  await shoot("home");

  const ravi = await playAgainstClient(await enter(page, room, "Asha"), room);
  for (const name of ["नानी", "Kabir"])
    (await Client.join(room, name)).send({ type: "queue", join: true });
  await playOn(page, ravi, "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6");
  await page.locator(".explanation", { hasText: "b6" }).waitFor();
  await shoot("game");

  while (ravi.table.turn) await playOn(page, ravi, ravi.table.legal.at(-1));
  await page.emulateMedia({ colorScheme: "dark" });
  await button(page, "Menu").click();
  await button(page, "हिन्दी").click();
  await button(page, "बंद करें").click();
  await page.locator(".result").waitFor();
  await shoot("result");
}

await mkdir("docs/pictures", { recursive: true });
await drawIcons();
await drawPreview();
await drawScreens();
await browser.close();
await server.stop();
