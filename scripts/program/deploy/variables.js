// Tries the variables on the built Worker, on this machine, before any is uploaded.

import { once } from "node:events";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { inPackage } from "../package.js";

/** Secrets cannot be read from here. Without these in their place, their partners go unchecked. */
const UNSEEN = {
  COTURN_URLS: "turn:127.0.0.1",
  COTURN_SECRET: "unseen",
  SFU_APP_ID: "unseen",
  SFU_APP_SECRET: "unseen",
  TURN_KEY_ID: "unseen",
  TURN_KEY_API_TOKEN: "unseen",
};

const NO_LIMIT = { namespace_id: "1", simple: { limit: 1000, period: /** @type {const} */ (60) } };

/** Takes every request that the Worker makes, and answers as the TURN service does. */
const TURN_SERVICE = `
  const iceServers = [{ urls: ["turn:127.0.0.1"], username: "unseen", credential: "unseen" }];
  export default { fetch: () => Response.json({ iceServers }) };`;

/**
 * The Worker reads voice's variables only when someone joins voice and asks for relays.
 * @param {string} origin
 */
async function askForRelays(origin) {
  const { code } = await (await fetch(`${origin}/api/rooms`, { method: "POST" })).json();
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/rooms/${code}/ws`);
  await once(socket, "open");
  const answered = new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === "ice" && resolve(null);
  });
  for (const command of [
    { type: "hello", v: 1, token: crypto.randomUUID(), name: "Check" },
    { type: "voice_join", session: 1, mic: false },
    { type: "ice" },
  ]) {
    socket.send(JSON.stringify(command));
  }
  await answered;
  socket.close();
}

/**
 * The Worker's own sentence for each variable that it cannot use. All else that it needs is given
 * to it in working order, so every error that it logs is about a variable.
 * @param {Record<string, any>} vars
 * @param {string | undefined} compatibilityDate
 * @returns {Promise<string[]>}
 */
export async function problemsWith(vars, compatibilityDate) {
  const problems = new Set();
  // An empty variable is one that is not set.
  const set = Object.entries(vars).filter(([, value]) => String(value).trim());
  const server = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      handleStructuredLogs({ message }) {
        const { event, error } = message.startsWith("{") ? JSON.parse(message) : {};
        if (event === "error") problems.add(error);
      },
      workers: [
        {
          name: "palat-do",
          compatibilityDate,
          modulesRoot: inPackage("build/worker"),
          modules: [
            { type: "ESModule", path: inPackage("build/worker/index.js") },
            { type: "CompiledWasm", path: inPackage("build/worker/index_bg.wasm") },
          ],
          durableObjects: { ROOMS: { className: "RoomObject", useSQLite: true } },
          ratelimits: { ROOM_CREATIONS: NO_LIMIT, ROOM_VISITS: NO_LIMIT },
          // The check makes a room, so it runs as a public deployment.
          bindings: { ...UNSEEN, ...Object.fromEntries(set), OWNER_KEY: "" },
          outboundService: "turn",
        },
        { name: "turn", compatibilityDate, modules: true, script: TURN_SERVICE },
      ],
    }),
  );
  try {
    const { origin } = await server.ready;
    const health = await fetch(`${origin}/api/health`);
    if (health.ok) await askForRelays(origin);
    else problems.add(await health.text());
  } finally {
    await server.dispose();
  }
  return [...problems];
}
