// A player's page behind a bad network. How soon it recovers is held by `tests/page/line.test.ts`.

import { boardOf, expectLastMove, letterAt, square } from "../support/board.ts";
import { Client } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import { test as base, button, enter, expect } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";

const test = base.extend({
  network: async ({ server }, use) => {
    const proxy = await startProxy(server.url);
    await use(proxy);
    proxy.stop();
  },
  /** Safed, on a good network, so that her `table` is the server's. */
  asha: async ({ room }, use) => {
    const asha = await Client.join(room, "Asha");
    await asha.ask({ type: "queue", join: true }, "table");
    await use(asha);
  },
  /** Kaala's page, behind `network`. He has tapped Taiyaar. */
  ravi: async ({ phone, room, network, asha }, use) => {
    const page = await enter(await phone(), { link: `${network.url}/r/${room.code}` }, "Ravi");
    await button(page, "I want to play!").click();
    await button(page, "Ready").click();
    await asha.until(() => asha.table.seats.kaala.ready);
    await use(page);
  },
});

const banner = (page) => page.locator(".banner");

async function begin(asha, ravi) {
  await asha.ask({ type: "ready", game: 1 }, "table");
  await expect(ravi.locator(".board.active")).toBeVisible();
}

/** No banner, no goti still on its way, and the server's board. */
async function expectRight(page, witness) {
  await expect(banner(page)).toBeHidden();
  await expect.poll(async () => (await boardOf(page)) === witness.table.board).toBe(true);
  await expect(banner(page)).toBeHidden();
}

/** Ravi's first move is played, and the page has not heard Asha's reply. */
async function missAMove(asha, ravi, loseNetwork) {
  await begin(asha, ravi);
  await square(ravi, "f5").tap();
  await expectLastMove(ravi, "f5");
  await asha.until(() => asha.table.moves);
  loseNetwork();
  await asha.move("d6");
}

const CUTS = {
  "before the send": async ({ network, ravi }) => {
    network.cut();
    await expect(banner(ravi)).toBeVisible();
    await square(ravi, "f5").tap();
  },
  "after the send": async ({ network, ravi }) => {
    network.stall("up");
    await square(ravi, "f5").tap();
    await expect.poll(() => letterAt(ravi, "f5")).toBe("k");
    network.cut();
  },
  "before the reply": async ({ network, ravi, asha }) => {
    network.stall("down");
    await square(ravi, "f5").tap();
    await asha.until(() => asha.table.moves);
    network.cut();
  },
};

for (const [moment, tapAndCut] of Object.entries(CUTS)) {
  test(`cut ${moment}: every screen ends on the server's board`, async ({
    network,
    asha,
    ravi,
    guest,
  }) => {
    const watcher = await guest("Meera");
    await begin(asha, ravi);
    await tapAndCut({ network, asha, ravi });
    await expect(banner(ravi)).toBeVisible();
    await expect(watcher.locator(".hold")).toBeVisible();

    network.restore();
    await expectRight(ravi, asha);
    await expect(watcher.locator(".hold")).toBeHidden();
    // A tap that was lost stays lost; it never plays itself later.
    if (moment !== "before the reply") await square(ravi, "d3").tap();
    await asha.until(() => asha.table.moves);
    expect(asha.table.moves).toBe(moment === "before the reply" ? "f5" : "d3");
    for (const page of [ravi, watcher])
      await expect.poll(() => boardOf(page)).toBe(asha.table.board);
  });
}

test("traffic swallowed on an open socket shows a banner, and the page recovers", async ({
  network,
  asha,
  ravi,
}) => {
  await missAMove(asha, ravi, network.stall);
  await expect(banner(ravi)).toBeVisible();
  network.swallow();
  network.restore();
  await expectRight(ravi, asha);
  await square(ravi, "c5").tap();
  await asha.until(() => asha.table.moves === "f5d6c5");
});

test("a page shown again notices that its socket died meanwhile", async ({
  network,
  asha,
  ravi,
}) => {
  await missAMove(asha, ravi, network.swallow);
  await ravi.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectRight(ravi, asha);
});

test("after a long tunnel the page is right again", async ({ network, asha, ravi }) => {
  await missAMove(asha, ravi, network.stall);
  let socketsTried = 0;
  ravi.on("websocket", () => socketsTried++);
  await ravi.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => socketsTried).toBe(6);
  network.swallow();
  network.restore();
  await expectRight(ravi, asha);
});

test("on a slow network the game goes on with no reconnect", async ({ network, asha, ravi }) => {
  const sockets = [];
  ravi.on("websocket", (socket) => sockets.push(socket));
  await begin(asha, ravi);
  network.slow(1500);
  await square(ravi, "f5").tap();
  await square(ravi, "f5").tap();
  await asha.until(() => asha.table.moves);
  await asha.move("d6");
  await expectLastMove(ravi, "d6");
  await square(ravi, "c5").tap();
  await expectLastMove(ravi, "c5");
  expect([asha.table.moves, sockets]).toEqual(["f5d6c5", []]);
});

test("a page can come back over a slow network", async ({ network, asha, ravi }) => {
  await missAMove(asha, ravi, network.cut);
  network.restore();
  network.slow(1500);
  await expectLastMove(ravi, "d6");
  await expect(banner(ravi)).toBeHidden();
});

test.describe("with a clock that runs out", () => {
  // Longer than the last seven seconds, in which a player must be heard for a timeout to count.
  test.use({ vars: { ...UNHURRIED, MOVE_MS: "8000" } });

  test("a player who went silent is held, not timed out", async ({ network, asha, ravi }) => {
    network.stall("up");
    await begin(asha, ravi);
    await square(ravi, "f5").tap();
    await asha.until(() => asha.table.auto);
    await asha.move(asha.table.legal[0]);
    await asha.until(() => asha.table.seats.kaala.held_ms && asha.table.auto);
    expect(asha.table.seats.kaala.timeouts).toBeUndefined();

    const { moves } = asha.table;
    network.restore();
    await expectRight(ravi, asha);
    await asha.until(() => !asha.table.seats.kaala.held_ms);
    expect(asha.table.moves).toBe(moves);
  });
});
