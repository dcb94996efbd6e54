// Tries the variables on the built Worker, on this machine, before any is uploaded.

import { once } from "node:events";
import { convertV4MiniflareOptions, Miniflare, Response } from "miniflare";

/** Secrets cannot be read from here. Without these in their place, their partners go unchecked. */
const UNSEEN = {
  COTURN_URLS: "turn:127.0.0.1",
  COTURN_SECRET: "unseen",
  SFU_APP_ID: "unseen",
  SFU_APP_SECRET: "unseen",
  TURN_KEY_ID: "unseen",
  TURN_KEY_API_TOKEN: "unseen",
};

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
 * The Worker's own sentence for each variable that it cannot use.
 * @param {Record<string, any>} vars
 * @param {string | undefined} compatibilityDate
 * @returns {Promise<string[]>}
 */
export async function problemsWith(vars, compatibilityDate) {
  const problems = new Set();
  const server = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      compatibilityDate,
      modules: [
        { type: "ESModule", path: "build/worker/index.js" },
        { type: "CompiledWasm", path: "build/worker/index_bg.wasm" },
      ],
      durableObjects: { ROOMS: { className: "RoomObject", useSQLite: true } },
      // The check makes a room, so it runs as a public deployment.
      bindings: { ...UNSEEN, ...vars, OWNER_KEY: "" },
      outboundService: () => new Response(null, { status: 503 }),
      handleStructuredLogs({ message }) {
        const { error } = message.startsWith("{") ? JSON.parse(message) : {};
        // An empty variable is one that is not set, so a pair with one is only switched off.
        if (/^\w+( and \w+)? (must be (?!set together)|is not a URL)/.test(error))
          problems.add(error);
      },
    }),
  );
  const { origin } = await server.ready;
  const health = await fetch(`${origin}/api/health`);
  if (health.ok) await askForRelays(origin);
  else problems.add(await health.text());
  await server.dispose();
  return [...problems];
}
