// What the runtime loads. It starts the compiled module, and hands every event to it.

import { WorkerEntrypoint } from "cloudflare:workers";
import * as rust from "../../build/bindings/worker.js";
// The module's name in build/worker, where this file is bundled to.
import module from "./index_bg.wasm";

rust.initSync({ module });

export default class extends WorkerEntrypoint {
  fetch(request) {
    return rust.fetch(request, this.env, this.ctx);
  }
}

/** A panic in any room replaces the module's memory, but the runtime keeps the other rooms' objects. */
export class RoomObject {
  #make;
  #made;
  #instance;

  constructor(state, env) {
    this.#make = () => new rust.RoomObject(state, env);
  }

  get #room() {
    const instance = rust.currentInstance();
    if (instance !== this.#instance) [this.#made, this.#instance] = [this.#make(), instance];
    return this.#made;
  }

  fetch(request) {
    return this.#room.fetch(request);
  }

  alarm() {
    return this.#room.alarm();
  }

  webSocketMessage(socket, frame) {
    return this.#room.webSocketMessage(socket, frame);
  }

  webSocketClose(socket) {
    return this.#room.webSocketClose(socket);
  }

  webSocketError(socket) {
    return this.#room.webSocketError(socket);
  }
}
