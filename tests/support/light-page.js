// The process that light-pages.ts starts: the page's own client and line, with no browser.

import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import { RoomClient } from "../../src/web/state/client.ts";

location.href = process.argv[2];
const realFetch = fetch;
globalThis.fetch = (path, options) => realFetch(new URL(path, location), options);
let roomSockets = 0;
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    roomSockets += Number(url.endsWith("/ws"));
    this.on("error", () => {});
  }
};

const pages = [];
const ACTIONS = {
  open(code) {
    // They share one storage, so each is given a token of its own, and ignores the others' visits.
    const apart = { token: randomUUID(), holdsNameBack: () => false };
    const page = Object.assign(new RoomClient(code), apart);
    page.line.status.subscribe(() => Object.assign(page, { since: Date.now() }));
    page.enter({ name: "Guest" });
    return pages.push(page) - 1;
  },
  send: (at, command) => pages[at].sendQuietly(command),
  hangUp: (at) => pages[at].stepOutside(),
  comeBack: (at) => pages[at].enter({}),
  table: (at) => pages[at].room.table.value,
  lines: () => pages.map(({ line, since }) => ({ status: line.status.value, since })),
  roomSockets: () => roomSockets,
};
process.on("message", ([action, ...args]) => process.send({ answer: ACTIONS[action](...args) }));
process.on("disconnect", () => process.exit());
process.send({});
