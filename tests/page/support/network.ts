// A network and a clock that a test moves by hand.

import { setImmediate } from "node:timers/promises";

const STEP_MS = 50;
const ROUND_TRIP_MS = 100;

/**
 * `state` is "up"; "refusing", which fails at once; "silent", which never answers; or "capped", in
 * which Cloudflare answers in place of the Worker. `cookie` is the token that the server has set.
 */
export function fakeNetwork({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  mock.method(performance, "now", () => Date.now() - network.sleptMs);
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  const later = (what) => setTimeout(what, ROUND_TRIP_MS);

  const network = {
    state: "up",
    sockets: [],
    requests: 0,
    cookie: null,
    /** How far the date has run ahead of the page's own clock. */
    sleptMs: 0,
    get socket() {
      return network.sockets.findLast(({ readyState }) => readyState === Socket.OPEN);
    },
    async pass(ms) {
      for (let passed = 0; passed < ms; passed += STEP_MS) {
        mock.timers.tick(STEP_MS);
        // Lets promises settle.
        await setImmediate();
      }
    },
    /** The sockets that are open stay open, and never carry anything again. */
    swallow() {
      for (const socket of network.sockets) socket.swallowed = true;
    },
    cut() {
      network.state = "refusing";
      network.socket.drop();
    },
  };

  class Socket {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    pings = 0;

    constructor(url) {
      this.url = url;
      network.sockets.push(this);
      const { state } = network;
      if (state !== "silent") later(() => (state === "up" ? this.accept() : this.drop()));
    }
    accept() {
      if (this.readyState !== 0) return;
      this.readyState = Socket.OPEN;
      this.onopen?.();
    }
    drop() {
      this.close();
      this.onclose?.();
    }
    close() {
      this.readyState = 3;
    }
    send(text) {
      if (text !== "ping") return this.sent.push(JSON.parse(text));
      this.pings += 1;
      if (!this.swallowed) later(() => this.onmessage?.({ data: "pong" }));
    }
    tell(...notices) {
      for (const notice of notices) this.onmessage?.({ data: JSON.stringify(notice) });
    }
  }

  globalThis.WebSocket = Socket;
  mock.method(globalThis, "fetch", (_path, { signal, headers }) => {
    network.requests += 1;
    network.cookie = headers?.["Browser-Token"] ?? network.cookie;
    const json = async () => ({ token: network.cookie });
    const { state } = network;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      if (state === "refusing") later(reject);
      else if (state !== "silent") later(() => resolve({ ok: state === "up", json }));
    });
  });
  return network;
}
