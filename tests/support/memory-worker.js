// The built Worker, plus the size of its WebAssembly memory at /memory. Asking for
// /later puts its clock on by half a minute.

// biome-ignore assist/source/organizeImports: this one must run before the Worker does
import { instances } from "./wasm-instances.js";
import Worker from "../../build/worker/index.js";

export { RoomObject } from "../../build/worker/index.js";

let aheadMs = 0;
globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length ? parts : [Date.now() + aheadMs]));
  }
};

export default {
  fetch(request, env, context) {
    if (request.url.endsWith("/later")) {
      aheadMs += 30_000;
      return new Response();
    }
    if (!request.url.endsWith("/memory")) return new Worker(context, env).fetch(request);
    return Response.json(instances.map(({ exports }) => exports.memory.buffer.byteLength));
  },
};
