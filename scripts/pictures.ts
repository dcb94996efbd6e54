// Remakes the app's icons, the link preview and the README's screenshots, from the real page.

import { mkdir, readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { Client } from "../tests/support/client.ts";
import { button, enter } from "../tests/support/pages.ts";
import { startServer } from "../tests/support/server.ts";
import { playAgainst, playOn } from "../tests/support/table.ts";

const PHONE = { viewport: { width: 360, height: 800 }, deviceScaleFactor: 2, hasTouch: true };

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
  await page.goto(`${server.url}/?lang=hi-Latn`);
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
  await page.goto(`${server.url}/?lang=hi-Latn`);
  await page.getByRole("heading").first().waitFor();
  await shoot("home");

  const ravi = await Client.join(room, "Ravi");
  ravi.send({ type: "name_room", name: "Nani ka ghar" });
  const family = [];
  for (const name of ["नानी", "Kabir", "Zoya", "Dev"]) family.push(await Client.join(room, name));
  await playAgainst(await enter(page, room, "Asha"), ravi);
  for (const waiting of family.slice(0, 2)) waiting.send({ type: "queue", join: true });
  await playOn(page, ravi, "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6");
  family[0]?.send({ type: "react", reaction: "shabash" });
  family[3]?.send({ type: "react", reaction: "clap" });
  await page.locator(".floater").nth(1).waitFor();
  await shoot("game");

  await page.emulateMedia({ colorScheme: "dark" });
  await button(page, "Menu").click();
  await button(page, "हिन्दी").click();
  await button(page, "बंद करें").click();
  while (ravi.table.turn) await playOn(page, ravi, ravi.table.legal.at(-1));
  await page.locator(".ribbon").waitFor();
  await shoot("result");
}

await mkdir("docs/pictures", { recursive: true });
await drawIcons();
await drawPreview();
await drawScreens();
await browser.close();
await server.stop();
