// The built Worker in real workerd, configured from wrangler.toml, on a free loopback port.

import { readWorkerOptions } from "./worker-options.ts";

const NAME = "palat-do";

const WORKER = "build/worker/index.js";
const WASM = { type: "CompiledWasm", path: "build/worker/index_bg.wasm" };

/** Entries that look into the Worker, each with what it imports. */
export const PROBED = ["tests/support/faulty-worker.js"];
export const MEASURED = ["tests/support/memory-worker.js", "tests/support/wasm-instances.js"];

/**
 * `vars` are Worker variables, and `wrappers` is one of the above. `worker` and `shared` override
 * Miniflare's own options.
 */
export async function startServer(vars = {}, options = {}) {
  const { wrappers = [], worker = {}, shared = {}, assets = "public" } = options;
  // Loaded here, since Playwright also imports every spec just to list its tests.
  const { convertV4MiniflareOptions, Miniflare } = await import("miniflare");
  const workerOptions = await readWorkerOptions();
  const logs = [];
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      handleStructuredLogs: (line) => logs.push(line.message),
      ...shared,
      workers: [
        {
          ...workerOptions,
          name: NAME,
          modulesRules: undefined,
          assets: { ...workerOptions.assets, directory: assets },
          modules: [...[...wrappers, WORKER].map((path) => ({ type: "ESModule", path })), WASM],
          bindings: { ...workerOptions.bindings, STUN_URLS: "", ...vars },
          ...worker,
        },
      ],
    }),
  );
  const url = (await miniflare.ready).origin;
  return {
    url,
    logs,
    miniflare,
    makeRoom: () => makeRoom(url),
    /** Wipes the room's memory and leaves its sockets open, as ten idle seconds do. */
    evict: (code) =>
      miniflare
        .unsafeEvictDurableObject(NAME, "RoomObject", { name: code, webSockets: "hibernate" })
        .catch((error) => {
          // On a busy machine, those ten seconds may have passed already.
          if (!error.message.includes("not currently running")) throw error;
        }),
    stop: () => miniflare.dispose(),
  };
}

export async function makeRoom(url) {
  const response = await fetch(`${url}/api/rooms`, { method: "POST" });
  if (response.status !== 201) throw new Error(`making a room gave ${response.status}`);
  const { code } = await response.json();
  return { url, code, link: `${url}/r/${code}` };
}
