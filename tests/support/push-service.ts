// A push service on loopback (RFC 8030). It checks each signature, and decrypts with `http_ece`.

import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { newPushKeys } from "../../scripts/program/deploy/push.js";
import { UNHURRIED } from "./fixtures.ts";
import { startServer } from "./server.ts";

function isSigned(header, publicKey, audience) {
  const [, signed, signature, named] = header.match(/^vapid t=(\S+)\.([\w-]+), k=(\S+)$/);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((it) => it.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(signed.split(".")[1], "base64url"));
  const lifeS = exp - Date.now() / 1000;
  const isSound = aud === audience && lifeS > 0 && lifeS <= 86_400 && /^(mailto|https):/.test(sub);
  const bytes = Buffer.from(signature, "base64url");
  return (
    named === publicKey &&
    isSound &&
    verify("sha256", Buffer.from(signed), { key, dsaEncoding: "ieee-p1363" }, bytes)
  );
}

async function startPushService() {
  const [keys, phones] = [newPushKeys(), []];
  const server = createServer(async (request, response) => {
    const { headers } = request;
    const [phone, body] = [phones[request.url.slice(1)], await buffer(request)];
    if (!isSigned(headers.authorization, keys.VAPID_PUBLIC_KEY, url))
      return response.writeHead(403).end();
    const text = ece.decrypt(body, { version: headers["content-encoding"], ...phone.secrets });
    phone.received.push({ headers, text: String(text), ...JSON.parse(text) });
    response.writeHead(...phone.answer).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    vars: { ...keys, PUSH_ORIGINS: url },
    newPhone(...answer) {
      const [pair, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
      const p256dh = pair.generateKeys().toString("base64url");
      phones.push({
        subscription: { endpoint: `${url}/${phones.length}`, keys: { p256dh, auth } },
        secrets: { privateKey: pair, authSecret: auth },
        answer: answer.length ? answer : [201],
        received: [],
      });
      return phones.at(-1);
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** Fixtures for a `server` that pushes to `pushService`. */
export const WITH_PUSH = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  server: async ({ pushService }, use) => {
    const server = await startServer({ ...UNHURRIED, ...pushService.vars });
    await use(server);
    await server.stop();
  },
};
