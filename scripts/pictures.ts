// Remakes the app's icons, the link preview and the README's screenshots, from the real page.

import { mkdir, readFile } from "node:fs/promises";
import { chromium, type Page } from "@playwright/test";
import { Client } from "../tests/support/client.ts";
import { knock } from "../tests/support/pages.ts";
import { startServer } from "../tests/support/server.ts";
import { playAgainst, playOn } from "../tests/support/table.ts";

const PHONE = { viewport: { width: 360, height: 800 }, deviceScaleFactor: 2, hasTouch: true };

const server = await startServer({ RATE_LIMITS: "off" });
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

/** It has no sentence, since it serves every language. */
async function drawPreview(): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 480, height: 252 },
    deviceScaleFactor: 2.5,
    reducedMotion: "reduce",
    bypassCSP: true,
  });
  await page.goto(`${server.url}/`);
  await page.addStyleTag({
    content: ".cover-body, .cover-title p, .choice { display: none } .cover { min-height: 100vh }",
  });
  await page.getByRole("heading").waitFor();
  await page.screenshot({ path: "public/preview.png" });
}

const shoot = (page: Page, name: string): Promise<Buffer> =>
  page.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });

async function phoneOf(room, name: string, language: string, options = {}): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce", ...options });
  await knock(page, room, name, language);
  await page.locator(".room").waitFor();
  return page;
}

const toastHasGone = (page: Page): Promise<void> =>
  page.locator(".toast p").waitFor({ state: "hidden" });

async function drawFirstGame(): Promise<void> {
  const room = await server.makeRoom();
  const page = await phoneOf(room, "Asha", "en");
  await shoot(page, "room");

  const [ravi, ...family] = await joinAll(room, ["Ravi", "नानी", "Kabir", "Zoya", "Dev"]);
  await playAgainst(page, ravi);
  for (const waiting of family.slice(0, 2)) waiting.send({ type: "queue", join: true });
  await playOn(page, ravi, "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6");
  await toastHasGone(page);
  family[0]?.send({ type: "react", reaction: "shabash" });
  family[3]?.send({ type: "react", reaction: "clap" });
  await page.locator(".floater").nth(1).waitFor();
  await shoot(page, "game");
  await page.close();
}

async function joinAll(room, names: string[]): Promise<Client[]> {
  const clients = [];
  for (const name of names) clients.push(await Client.join(room, name));
  return clients;
}

/** Taps Ready and plays some legal move whenever it can, while `mayPlay` allows. */
function playAlong(client: Client, mayPlay: (table) => boolean): () => void {
  let answered = "";
  const act = (): void => {
    const { game, phase, turn, moves, legal, kaala, safed } = client.table;
    const [ply, moment] = [moves.length / 2, `${game} ${phase} ${moves}`];
    if (![kaala, safed].includes(client.id) || moment === answered) return;
    if (phase === "ready") client.send({ type: "ready", game });
    else if (client.table[turn] === client.id && mayPlay(client.table)) {
      client.send({ type: "move", game, ply, square: legal[(game + ply * 7) % legal.length] });
    } else return;
    answered = moment;
  };
  client.on("change", act);
  return act;
}

async function drawTournament(): Promise<void> {
  const room = await server.makeRoom();
  const names = ["Asha", "Ravi", "नानी", "Kabir", "Zoya", "Dev", "Meena", "Chachu"];
  const players = await joinAll(room, names);
  const host = players[0] as Client;
  host.send({ type: "name_room", name: "Nani ka ghar" });
  const watcher = await phoneOf(room, "Tara", "hi-Latn");
  const late = await phoneOf(room, "दादू", "hi", { colorScheme: "dark" });
  const tv = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
  });
  await tv.goto(`${server.url}/tv/${room.code}?lang=en`);

  // Two rounds are played out, and the third stops in the middle for its picture.
  let isFinishing = false;
  const mayPlay = ({ moves }): boolean =>
    isFinishing || host.room.sitting.round < 3 || moves.length < 60;
  const nudges = players.map((player) => playAlong(player, mayPlay));
  await host.ask({ type: "tournament", minutes: 40, rounds: 4 }, "room");
  for (const player of players) await player.ask({ type: "queue", join: true }, "room");
  host.send({ type: "next_round" });
  await host.until(() => host.table.turn && !mayPlay(host.table));

  // It says this once the last round's games have been counted up.
  await tv.getByText("Guess the move").waitFor();
  await tv.getByRole("list", { name: "Other boards" }).getByRole("listitem").nth(1).waitFor();
  await shoot(tv, "tv");
  await watcher.getByRole("timer").waitFor();
  await watcher.locator(".strip").click();
  await watcher.locator(".boards li").first().waitFor();
  await toastHasGone(watcher);
  await shoot(watcher, "boards");

  await host.ask({ type: "finish", final: false }, "room");
  isFinishing = true;
  for (const nudge of nudges) nudge();
  await late.locator(".podium").waitFor();
  await toastHasGone(late);
  await shoot(late, "podium");
}

await mkdir("docs/pictures", { recursive: true });
await drawIcons();
await drawPreview();
await drawFirstGame();
await drawTournament();
await browser.close();
await server.stop();
