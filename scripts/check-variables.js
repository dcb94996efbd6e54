// Starts the built Worker on this machine with the variables that `wrangler deploy` would give it
// for these arguments, and fails with the Worker's own sentence if it cannot use one of them.

import { once } from "node:events";
import { parseArgs } from "node:util";
import { convertV4MiniflareOptions, Miniflare, Response } from "miniflare";
import { unstable_readConfig } from "wrangler";

function variablesToDeploy() {
  const options = { config: { type: "string", short: "c" }, env: { type: "string", short: "e" } };
  const { values, tokens } = parseArgs({ options, strict: false, tokens: true });
  const { vars, compatibility_date } = unstable_readConfig(values, { hideWarnings: true });
  // One `--var` may be followed by several NAME:VALUE pairs.
  let option;
  for (const { kind, name, value } of tokens) {
    if (kind === "option") option = name;
    if (option !== "var" || !value) continue;
    const [variable, ...parts] = value.split(":");
    vars[variable] = parts.join(":");
  }
  return { vars, compatibilityDate: compatibility_date };
}

/** The Worker reads voice's variables only when someone asks for relays. */
async function askForRelays(origin) {
  const { code } = await (await fetch(`${origin}/api/rooms`, { method: "POST" })).json();
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/rooms/${code}/ws`);
  await once(socket, "open");
  const answered = new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === "ice" && resolve();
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

const { vars, compatibilityDate } = variablesToDeploy();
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
    // Secrets cannot be read from here. Without this one, its partner would go unchecked.
    bindings: { COTURN_SECRET: "unknown", ...vars },
    outboundService: () => new Response(null, { status: 503 }),
    handleStructuredLogs({ message }) {
      const { error } = message.startsWith("{") ? JSON.parse(message) : {};
      if (/^\w+ must be /.test(error)) problems.add(error);
    },
  }),
);
const { origin } = await server.ready;
const health = await fetch(`${origin}/api/health`);
if (health.ok) await askForRelays(origin);
else problems.add(await health.text());
await server.dispose();

for (const problem of problems) console.error(`✗ ${problem}`);
process.exit(problems.size > 0 ? 1 : 0);
