// Pages by the hundred, for tests of how they reconnect. `light-page.js` lists what they can do.

import { fork } from "node:child_process";
import { once } from "node:events";
import { expect } from "./fixtures.ts";

export async function startLightPages(serverUrl) {
  const execArgv = ["--import", "./tests/page/support/setup.js"];
  const child = fork("tests/support/light-page.js", [serverUrl], { execArgv });
  await once(child, "message");
  const ask = async (...request) => {
    child.send(request);
    return (await once(child, "message"))[0].answer;
  };
  const expectTable = (page, table) =>
    expect.poll(() => ask("table", page), { timeout: 40_000 }).toMatchObject(table);
  return {
    ask,
    expectTable,
    /** Brings a page into the room and its queue. */
    async queue(room) {
      const page = await ask("open", room.code);
      await expect.poll(() => ask("send", page, { type: "queue", join: true })).toBe(true);
      return page;
    },
    stop: () => child.kill(),
  };
}
