// The key pair that signs the Worker's pushes. A new pair would end every phone's subscription.

import { generateKeyPairSync } from "node:crypto";

const NAMES = ["VAPID_PUBLIC_KEY", "VAPID_PRIVATE_KEY"];

/** In base64url, as the `web-push` package makes them. */
export function newPushKeys() {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { x = "", y = "", d = "" } = privateKey.export({ format: "jwk" });
  const point = [Buffer.of(4), Buffer.from(x, "base64url"), Buffer.from(y, "base64url")];
  return { VAPID_PUBLIC_KEY: Buffer.concat(point).toString("base64url"), VAPID_PRIVATE_KEY: d };
}

/**
 * Stores a pair unless the Worker has either half. A failure leaves it to the next deploy.
 * @param {object} deployment
 * @param {Record<string, string>} deployment.vars
 * @param {import("./worker.js").Secrets} deployment.secrets
 * @param {string} [deployment.link]
 * @param {(line: string) => void} deployment.say
 */
export async function setUpPush({ vars, secrets, link, say }) {
  try {
    const names = await secrets.list();
    const has = (/** @type {string} */ name) => Boolean(vars[name]) || names.includes(name);
    if (NAMES.some(has)) return;
    const contact = link && !has("VAPID_SUBJECT") && { VAPID_SUBJECT: link };
    await secrets.store({ ...newPushKeys(), ...contact });
    say("▸ Stored the keys that let rooms call people's phones");
  } catch (/** @type {any} */ error) {
    say(`! Rooms may be unable to call people's phones until the next deploy; ${error.message}`);
  }
}
