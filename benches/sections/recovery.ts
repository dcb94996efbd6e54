// A player's page behind a network that fails: how soon it says so, and how soon it is back.

import { button, enter } from "../../tests/support/pages.ts";
import { startProxy } from "../../tests/support/proxy.ts";
import { Guest } from "../support/party.ts";
import { inBrowser, viewport } from "../support/phone.ts";
import { atMost, progress } from "../support/report.ts";

const ROUNDS = 3;

async function secondsUntilBanner(page, shown) {
  const began = performance.now();
  await page.waitForFunction((shown) => !!document.querySelector(".banner") === shown, shown);
  return (performance.now() - began) / 1000;
}

async function outage(browser, server, fault) {
  const [network, room] = [await startProxy(server.url), await server.makeRoom()];
  const page = await browser.newPage({ viewport });
  await enter(page, { link: `${network.url}/r/${room.code}` }, "Ravi");
  const opponent = await Guest.join(room, "Asha");
  opponent.send({ type: "queue", join: true });
  await button(page, "I want to play!").click();
  await button(page, "Ready").waitFor();
  network[fault]();
  const noticed = await secondsUntilBanner(page, true);
  network.swallow();
  network.restore();
  const back = await secondsUntilBanner(page, false);
  await page.close();
  opponent.leave();
  network.stop();
  return { noticed, back };
}

export const recovery = () =>
  inBrowser(async (browser, server) => {
    const outages = [];
    for (let round = 0; round < ROUNDS; round++) {
      progress("losing the network", round, ROUNDS);
      for (const fault of ["cut", "stall"]) outages.push(await outage(browser, server, fault));
    }
    const slowest = (what) => Math.max(...outages.map((one) => one[what]));
    return [
      atMost(
        `A lost network until the banner, slowest of ${outages.length}`,
        slowest("noticed"),
        10,
        "s",
      ),
      atMost(
        `Its return until the banner goes, slowest of ${outages.length}`,
        slowest("back"),
        2,
        "s",
      ),
    ];
  });
