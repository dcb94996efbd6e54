// What the room hands to a page in voice. No test here makes a call, so no server named is reached.

import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Client } from "../support/client.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";

const STUN = { urls: ["stun:stun.test:3478"] };
const CLOUDFLARE = { TURN_KEY_ID: "key1", TURN_KEY_API_TOKEN: "hush-token" };
const RELAY = {
  urls: ["turn:turn.test:3478?transport=udp", "turns:turn.test:443?transport=tcp"],
  username: "user",
  credential: "hush-credential",
};
const HOUR_MS = 3_600_000;

const json = (body) => (response) => response.writeHead(201).end(JSON.stringify(body));

const test = base.extend({
  /** Stands in for Cloudflare's API. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  api: async ({}, use) => {
    const withPort53 = { ...RELAY, urls: [...RELAY.urls, "turn:turn.test:53?transport=udp"] };
    const api = { requests: [], answer: json({ iceServers: [STUN, withPort53] }) };
    const mock = createServer(async (request, response) => {
      const { method, url, headers } = request;
      api.requests.push([method, url, headers.authorization, await text(request)]);
      api.answer(response);
    });
    await once(mock.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(api, { url: `http://127.0.0.1:${mock.address().port}` }));
    mock.close().closeAllConnections();
  },
  /** `await inVoice(vars)` is a person in voice on a new server, with its `logs` and their `link`. */
  inVoice: async ({ api }, use) => {
    const servers = [];
    await use(async (vars) => {
      const server = await startServer({ STUN_URLS: STUN.urls[0], TURN_API_URL: api.url, ...vars });
      servers.push(server);
      const link = await server.makeRoom();
      const client = await Client.join(link, "Asha");
      await client.ask({ type: "voice_join", session: 1, mic: true }, "voice");
      const ice = () => client.ask({ type: "ice" }, "ice");
      return Object.assign(client, { link, ice, logs: () => server.logs.join("\n") });
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});

test("with no set-up there is STUN alone", async ({ inVoice, api }) => {
  const grant = { type: "ice", servers: [STUN], relay_only: false, refresh_ms: HOUR_MS };
  expect(await (await inVoice({})).ice()).toEqual(grant);
  expect(api.requests).toEqual([]);
});

test("Cloudflare's relays go only to people in voice, and are rationed", async ({
  inVoice,
  api,
}) => {
  const asha = await inVoice(CLOUDFLARE);
  expect(await asha.ice()).toMatchObject({ servers: [STUN, RELAY], refresh_ms: HOUR_MS });
  const path = "/v1/turn/keys/key1/credentials/generate-ice-servers";
  expect(api.requests).toEqual([["POST", path, "Bearer hush-token", '{"ttl":10800}']]);

  const watcher = await Client.join(asha.link, "Ravi");
  expect((await watcher.ask({ type: "ice" }, "refused")).reason).toBe("not_in_voice");
  // The room's scenarios have the exact rate.
  for (let count = 0; count < 30; count++) asha.send({ type: "ice" });
  await asha.until(() => asha.messages.some(({ reason }) => reason === "rate_limited"));
});

test("a failing API falls back to STUN, is logged and holds nothing up", async ({
  inVoice,
  api,
}) => {
  const asha = await inVoice({ ...CLOUDFLARE, RATE_LIMITS: "off" });
  const errors = () => asha.logs().match(/.*Cloudflare TURN.*/g) ?? [];
  const failures = [
    [(response) => response.writeHead(401).end("hush"), "status 401"],
    [(response) => response.writeHead(201).end("<html>hush"), "malformed"],
    [json({ iceServers: "hush" }), "malformed"],
    [json({ iceServers: [STUN] }), "names no relay"],
    [json({ iceServers: [{ ...RELAY, credential: "" }] }), "names no relay"],
    [json({ iceServers: [{ ...RELAY, urls: ["turn:"] }] }), "names no relay"],
    [(response) => response.destroy(), "error"],
    [(response) => response.writeHead(201).write("{"), "no answer within 2000 ms"],
    [() => asha.send({ type: "queue", join: true }), "no answer within 2000 ms"],
  ];
  for (const [index, [answer, logged]] of failures.entries()) {
    api.answer = answer;
    expect(await asha.ice()).toMatchObject({
      servers: [STUN],
      refresh_ms: 120_000,
      relay_failed: true,
    });
    await expect.poll(() => errors()[index]).toContain(logged);
  }
  // Sent while the last request hung, and carried out before its answer.
  expect(asha.table.safed).toBe(asha.id);
  expect(asha.logs()).not.toContain("hush");
});

test("coturn's credentials are signed and expire, however its URLs were pasted", async ({
  inVoice,
}) => {
  const urls = ["turn:a.test:3478?transport=udp", "turns:b.test", "turn:[::1]:3478"];
  for (const COTURN_URLS of [urls, ` ${urls[0].toUpperCase()} ,\n${urls[1]} ${urls[2]},`]) {
    const asha = await inVoice({ COTURN_URLS, COTURN_SECRET: "राज़\n", TURN_TTL_S: 600 });
    const earliest = Math.floor(Date.now() / 1000) + 599;
    const { servers, refresh_ms } = await asha.ice();
    const { username } = servers[1];
    const credential = createHmac("sha1", "राज़").update(username).digest("base64");
    expect(servers).toEqual([STUN, { urls, username, credential }]);
    expect(Number.parseInt(username, 10)).toBeGreaterThanOrEqual(earliest);
    expect(Number.parseInt(username, 10)).toBeLessThanOrEqual(Date.now() / 1000 + 601);
    expect(refresh_ms).toBe(200_000);
  }
});

const MISTAKES = [
  [
    { STUN_URLS: "stun.test", COTURN_URLS: "turn:a.test", TURN_KEY_ID: "key1", TURN_TTL_S: "1h" },
    [
      "STUN_URLS must be URLs like stun:example.com:3478",
      "COTURN_URLS and COTURN_SECRET must be set together",
      "TURN_KEY_ID and TURN_KEY_API_TOKEN must be set together",
      "TURN_TTL_S must be whole seconds from 10 to 172800",
    ],
    { servers: [], relay_only: false },
  ],
  [
    {
      ...CLOUDFLARE,
      TURN_KEY_API_TOKEN: "Bearer hush",
      COTURN_URLS: "turn://a.test",
      COTURN_SECRET: "hush",
      VOICE_RELAY_ONLY: "yes",
    },
    [
      "must be bare",
      "COTURN_URLS must be URLs like turn:example.com:3478",
      "VOICE_RELAY_ONLY must be on or off",
      "there is no TURN server",
    ],
    { servers: [STUN], relay_only: true },
  ],
];

test("a bad variable is named in the log, and never uncovers addresses", async ({ inVoice }) => {
  for (const [vars, messages, grant] of MISTAKES) {
    const asha = await inVoice(vars);
    expect(await asha.ice()).toMatchObject(grant);
    for (const message of messages) await expect.poll(asha.logs).toContain(message);
    expect(asha.logs()).not.toContain("hush");
  }
});
