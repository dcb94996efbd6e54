// A slow mobile network in front of a server on loopback. Chromium's own throttle would leave out
// what a service worker fetches.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const BYTES_A_MS = { up: 93.75, down: 200 };
const PACKET_BYTES = 1400;

export async function slowNetwork(serverUrl, roundTripMs = 150) {
  /** All connections share each direction, so a packet waits for those before it. */
  const freeAt = { up: 0, down: 0 };
  const ends = new Set();

  function carry(direction, from, to) {
    let delivered = Promise.resolve();
    const travel = (bytes, deliver) => {
      const now = performance.now();
      freeAt[direction] = Math.max(now, freeAt[direction]) + bytes / BYTES_A_MS[direction];
      const ms = freeAt[direction] + roundTripMs / 2 - now;
      const arrived = new Promise((resolve) => setTimeout(resolve, ms));
      delivered = Promise.all([delivered, arrived]).then(deliver);
    };
    ends.add(from);
    from.on("data", (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) {
        const packet = data.subarray(at, at + PACKET_BYTES);
        travel(packet.length, () => to.write(packet));
      }
    });
    from.on("close", () => travel(0, () => to.end())).on("error", () => {});
  }

  const listener = createServer({ noDelay: true }, (page) => {
    const server = connect({ host: "127.0.0.1", port: new URL(serverUrl).port, noDelay: true });
    carry("up", page, server);
    carry("down", server, page);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    stop() {
      for (const end of ends) end.destroy();
      listener.close();
    },
  };
}
