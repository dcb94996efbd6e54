import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { UNHURRIED } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";
import { SECRET, startCoturn } from "./coturn.ts";
import { test as base, expect, openVoiceSheet, status } from "./fixtures.ts";
import { startRealtime } from "./realtime/server.ts";
import { arrived, expectAllHear } from "./sound.ts";

const test = base.extend({
  transport: ["udp", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  coturn: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    const coturn = await startCoturn(outputDir);
    await use(coturn);
    coturn.stop();
  },
  server: async ({ coturn, transport, vars }, use) => {
    const server = await startServer({
      ...vars,
      COTURN_URLS: `turn:127.0.0.1:${coturn.port}?transport=${transport}`,
      COTURN_SECRET: SECRET,
      VOICE_RELAY_ONLY: "on",
    });
    await use(server);
    await server.stop();
  },
});

test.skip(Boolean(process.env.NO_COTURN), "coturn is not installed");

for (const transport of ["udp", "tcp"]) {
  test.describe(() => {
    test.use({ transport });
    test(`relay-only carries sound over ${transport} and shows no address`, async ({ talkers }) => {
      const [asha, ravi] = await talkers("Asha", "Ravi");
      await expectAllHear([asha, ravi]);
      await expect(status(asha)).toHaveText("Connected");
      expect((await arrived(asha, ravi)).route).toMatchObject({ type: "relay", over: transport });
      for (const page of [asha, ravi]) {
        const offered = await page.evaluate(() => offered);
        expect(offered.length).toBeGreaterThan(0);
        for (const candidate of offered) expect(candidate).toContain("typ relay raddr 0.0.0.0");
      }
    });
  });
}

test("a path that dies without a word is noticed, and repaired with no tap", async ({
  talkers,
  coturn,
}) => {
  const pages = await talkers("Asha", "Ravi");
  await expectAllHear(pages);
  coturn.stop();
  for (const page of pages) await expect(status(page)).not.toHaveText("Connected");
  await coturn.start();
  await expectAllHear(pages);
  for (const page of pages) await expect(status(page)).toHaveText("Connected");
});

test.describe(() => {
  test.use({ vars: { ...UNHURRIED, TURN_TTL_S: "15" } });
  test("a call moves onto fresh credentials without being made again", async ({ talkers }) => {
    const [asha, ravi] = await talkers("Asha", "Ravi");
    await expectAllHear([asha, ravi]);
    const relayUser = (page) =>
      page.evaluate(() => connections.at(-1).getConfiguration().iceServers[0].username);
    await Promise.all(
      [
        [asha, ravi],
        [ravi, asha],
      ].map(async ([page, from]) => {
        const [before, user] = [await arrived(page, from), await relayUser(page)];
        await expect.poll(() => relayUser(page)).not.toBe(user);
        const port = async () => (await arrived(page, from)).route.port;
        await expect.poll(port).not.toBe(before.route.port);
        expect((await arrived(page, from)).connection).toBe(before.connection);
      }),
    );
    await expectAllHear([asha, ravi]);
  });
});

const forwarded = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  vars: async ({}, use) => {
    const realtime = await startRealtime();
    await use({ ...UNHURRIED, ...realtime.vars, TURN_TTL_S: "24" });
    realtime.stop();
  },
});

forwarded(
  "a relayed connection to the forwarding server takes up fresh credentials",
  async ({ talkers }) => {
    const pages = await talkers("Asha", "Ravi");
    await expectAllHear(pages);
    const usersOfOpenConnections = () =>
      pages[0].evaluate(() =>
        connections
          .filter(({ connectionState }) => connectionState === "connected")
          .map((connection) => connection.getConfiguration().iceServers[0].username),
      );
    const before = await usersOfOpenConnections();
    const renewed = async () =>
      (await usersOfOpenConnections()).filter((user) => !before.includes(user));
    await expect.poll(renewed, { timeout: 30_000 }).toHaveLength(2);
    await expectAllHear(pages);
  },
);

/** The relay comes from Cloudflare's API, which fails until `api.works` is set. */
const withFailingApi = test.extend({
  api: async ({ coturn }, use) => {
    const api = { works: false };
    const username = `${Math.floor(Date.now() / 1000) + 3600}:test`;
    const credential = createHmac("sha1", SECRET).update(username).digest("base64");
    const iceServers = [{ urls: [`turn:127.0.0.1:${coturn.port}`], username, credential }];
    const mock = createServer((_, response) =>
      response.writeHead(api.works ? 201 : 500).end(JSON.stringify({ iceServers })),
    );
    await once(mock.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(api, { url: `http://127.0.0.1:${mock.address().port}` }));
    mock.close().closeAllConnections();
  },
  server: async ({ api, vars }, use) => {
    const key = { TURN_KEY_ID: "key", TURN_KEY_API_TOKEN: "token", TURN_API_URL: api.url };
    const server = await startServer({ ...vars, ...key, VOICE_RELAY_ONLY: "on" });
    await use(server);
    await server.stop();
  },
});

withFailingApi(
  "a relay that cannot be had is blamed at once, and used as soon as it is back",
  async ({ talkers, api }) => {
    const [asha, ravi] = await talkers("Asha", "Ravi");
    for (const page of [asha, ravi]) {
      await expect(status(page)).toHaveText("Can’t connect", { timeout: 10_000 });
    }
    await openVoiceSheet(ravi);
    await expect(ravi.locator(".problem")).toContainText(
      "Nothing is wrong with your phone or network",
    );
    api.works = true;
    await expectAllHear([asha, ravi]);
  },
);
