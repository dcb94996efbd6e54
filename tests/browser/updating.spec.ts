// An open page, when the same Worker is deployed with a newer page.

import { readFile, writeFile } from "node:fs/promises";
import { square } from "../support/board.ts";
import { nextRelease } from "../support/next-release.ts";
import { test as base, button, enter, expect, startGameOn, tapMoves } from "../support/pages.ts";
import { startServer } from "../support/server.ts";

const SLOW_CLOCKS = { MOVE_MS: "600000", READY_MS: "600000", HOLD_MS: "600000" };

/** Resolves when a new socket of this page has been sent the board. */
const toldTheTable = (page) =>
  new Promise((resolve) => {
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => payload.includes('"table"') && resolve()),
    );
  });

const test = base.extend({
  /** A server with a room. `deploy` restarts it with the next release's page, and keeps the room. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, { outputDir }) => {
    const shared = { resourcePersistencePath: `${outputDir}/rooms` };
    let server = await startServer(SLOW_CLOCKS, { shared });
    shared.port = Number(new URL(server.url).port);
    async function deploy(connectedPages = [], alter = () => {}) {
      const assets = await nextRelease(`${outputDir}/site`);
      await alter(assets);
      const reconnected = connectedPages.map(toldTheTable);
      await server.stop();
      server = await startServer(SLOW_CLOCKS, { shared, assets });
      await Promise.all(reconnected);
    }
    await use({ url: server.url, room: await server.makeRoom(), deploy });
    await server.stop();
  },
  /** A page whose time can be moved on, and which counts how often it has loaded. */
  openPage: ({ phone }, use) =>
    use(async (options) => {
      const page = Object.assign(await phone(options), { loads: 0 });
      page.on("request", (request) => {
        if (request.isNavigationRequest()) page.loads += 1;
      });
      await page.clock.install();
      return page;
    }),
});

/** Lets minutes pass untouched, and any check that they prompt be answered. */
async function leaveAlone(page) {
  await page.clock.fastForward("06:00");
  await page.evaluate(() => fetch("/version.txt").then(({ ok }) => ok)).catch(() => {});
}

async function expectToStay(page) {
  const { loads } = page;
  for (let round = 0; round < 3; round++) await leaveAlone(page);
  expect(page.loads).toBe(loads);
}

async function expectToReload(page, loads = 2) {
  await expect.poll(() => leaveAlone(page).then(() => page.loads)).toBe(loads);
  await page.waitForLoadState();
}

const versionOf = (page) => page.locator("meta[name=version]").getAttribute("content");

test("a room's pages and its big screen reload after the game, not in it", async ({
  site,
  openPage,
}) => {
  const [asha, ravi, nani, screen] = await Promise.all([1, 2, 3, 4].map(() => openPage()));
  await enter(asha, site.room, "Asha");
  await enter(ravi, site.room, "Ravi");
  await enter(nani, site.room, "Nani");
  await screen.goto(`${site.url}/tv/${site.room.code}`);
  await expectToStay(nani);
  await startGameOn(asha, ravi);
  await tapMoves([asha, ravi, nani], "f5");

  await site.deploy([asha, ravi, nani, screen]);
  for (const page of [asha, ravi, nani, screen]) await expectToStay(page);

  await tapMoves([asha, ravi], "d6c5f6e7f4g5e6e3");
  for (const page of [nani, screen]) {
    await expectToReload(page);
    expect(await versionOf(page)).toMatch(/^next-/);
    await expectToStay(page);
  }
  await expect(nani.locator(".room")).toBeVisible();
  await expect(screen.locator(".tv")).toBeVisible();
  // Still seated, for the next game.
  await expectToStay(ravi);
});

test("a page in a call reloads only once it has left", async ({ site, openPage }) => {
  const page = await enter(await openPage(), site.room, "Asha");
  await button(page, "Join voice").click();
  await expect(page.locator(".voice-status")).toBeVisible();
  await site.deploy([page]);
  await expectToStay(page);
  await page.locator(".voice-status").click();
  await button(page, "Leave voice").click();
  await expectToReload(page);
});

test("half a name holds the reload back", async ({ site, openPage }) => {
  const page = await openPage();
  await page.goto(site.room.link);
  await page.getByRole("textbox").fill("As");
  await site.deploy();
  await expectToStay(page);
  await page.getByRole("textbox").clear();
  await expectToReload(page);
});

test("practice reloads between moves and keeps its game, and a lesson stays", async ({
  site,
  openPage,
}) => {
  const [practice, lesson] = [await openPage(), await openPage()];
  await lesson.goto(`${site.url}/learn`);
  await practice.goto(`${site.url}/practice`);
  await square(lesson, "f5").waitFor();
  await button(practice, "Start").click();
  await expect(practice.locator(".board.active")).toBeVisible();
  await site.deploy();
  await expectToStay(lesson);

  // The engine's questions are held up, as if it were thinking for minutes.
  await practice.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.letEngineAnswer = () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  await square(practice, "f5").tap();
  await expectToStay(practice);
  await practice.evaluate(() => letEngineAnswer());
  await expectToReload(practice);
  await expect(square(practice, "f5")).toHaveAccessibleName(/black/i);
});

test("a reload that brings the old page back is not repeated", async ({ site, openPage }) => {
  const [page, forgetful] = [await openPage(), await openPage()];
  await forgetful.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("Storage is blocked");
    };
  });
  for (const one of [page, forgetful]) await one.goto(site.url);
  await site.deploy([], async (assets) => {
    const html = await readFile(`${assets}/index.html`, "utf8");
    await writeFile(`${assets}/index.html`, html.replace('content="next-', 'content="'));
  });
  await expectToReload(page);
  await expect(page.locator(".make-room")).toBeVisible();
  for (const one of [page, forgetful]) await expectToStay(one);
});
