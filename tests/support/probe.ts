// As fixtures.ts, but the Worker is wrapped in faulty-worker.js, so that `probe` works.

import { test as base } from "./fixtures.ts";
import { PROBED, startServer } from "./server.ts";

export { expect, UNHURRIED } from "./fixtures.ts";

export const test = base.extend({
  server: async ({ servers, vars }, use) => {
    const key = `faulty ${JSON.stringify(vars)}`;
    if (!servers.has(key)) servers.set(key, await startServer(vars, { wrappers: PROBED }));
    await use(servers.get(key));
  },
});

/**
 * Makes any of these changes to a room, and returns its `records`, `alarm`, `wakes` and `calls`:
 * `records` to overwrite, fields of every socket's `attachment` (`null` removes one), an `alarm`
 * time, and a `fault`, whose `method` then throws so many `times`, `after` so many good calls.
 */
export async function probe(room, changes = {}) {
  const body = JSON.stringify(changes);
  return (await fetch(`${room.url}/probe/${room.code}`, { method: "POST", body })).json();
}
