// Cloudflare Realtime: the two things that voice needs there, and the account API that makes them.

import { request } from "./http.js";

const API = "https://api.cloudflare.com/client/v4";
const SERVICE = "https://rtc.live.cloudflare.com";

export const FORWARDING_APP = {
  title: "forwarding app",
  collection: "calls/apps",
  idName: "SFU_APP_ID",
  secretName: "SFU_APP_SECRET",
  /** @type {(id: string, secret: string, vars: Record<string, string>) => ReturnType<typeof request>} */
  tryOut: (id, bearer, vars) =>
    request(`${origin(vars.SFU_API_URL)}/v1/apps/${id}/sessions/new`, { method: "POST", bearer }),
};

/** @typedef {typeof FORWARDING_APP} Part */

/** @type {Part} */
export const TURN_KEY = {
  title: "TURN key",
  collection: "calls/turn_keys",
  idName: "TURN_KEY_ID",
  secretName: "TURN_KEY_API_TOKEN",
  tryOut: (id, bearer, vars) =>
    request(`${origin(vars.TURN_API_URL)}/v1/turn/keys/${id}/credentials/generate-ice-servers`, {
      method: "POST",
      bearer,
      body: { ttl: 60 },
    }),
};

/** @param {string | undefined} variable */
const origin = (variable) => (variable?.trim() || SERVICE).replace(/\/+$/, "");

/** Another token may do better. */
export class TokenRefused extends Error {}

/** The code for a header that cannot hold a token, which comes with status 400. */
const MALFORMED_TOKEN = 6003;

/**
 * One Worker's things in an account, which are known by their name.
 * @param {{accountId: string, token: string, name: string}} options
 */
export function realtimeAccount({ accountId, token, name }) {
  // Wrangler heeds the same variable.
  const account = `${process.env.CLOUDFLARE_API_BASE_URL || API}/accounts/${accountId}`;

  /** @type {(doing: string, method: string, path: string, body?: object) => Promise<any>} */
  async function call(doing, method, path, body) {
    const answer = await request(`${account}/${path}`, { method, bearer: token, body });
    if (answer.ok && answer.json?.success) return answer.json.result;
    /** @type {{code: number, message: string}[]} */
    const errors = answer.json?.errors ?? [];
    const said = errors.map(({ code, message }) => `${message} [${code}]`.replaceAll(token, "…"));
    const cause = [answer.summary, ...said].join(", ");
    if ([401, 403].includes(answer.status) || errors[0]?.code === MALFORMED_TOKEN) {
      throw new TokenRefused(`Cloudflare refused the token for ${doing}: ${cause}.`);
    }
    throw new Error(`Cloudflare failed at ${doing}: ${cause}.`);
  }

  return {
    /**
     * Never repeated, since a request whose answer was lost may have made one.
     * @param {Part} part
     * @returns {Promise<{id: string, secret: string}>}
     */
    async create({ title, collection }) {
      const made = await call(`making the ${title}`, "POST", collection, { name });
      // The schema calls a TURN key's secret `key`, and the service is reported to send `secret`.
      const secret = made?.secret ?? made?.key;
      if (!made?.uid || !secret) throw new Error(`Cloudflare sent no secret for the ${title}.`);
      return { id: made.uid, secret };
    },

    /**
     * Goes by the name, so it also finds one whose id never reached us. Gives how many it deleted.
     * @param {Part} part
     */
    async deleteAll({ title, collection }) {
      /** @type {{uid: string, name: string}[]} */
      const all = (await call(`listing ${title}s`, "GET", collection)) ?? [];
      const ours = all.filter((one) => one.name === name);
      for (const { uid } of ours)
        await call(`deleting a ${title}`, "DELETE", `${collection}/${uid}`);
      return ours.length;
    },
  };
}
