// The page of release 1878fce, which knows only direct calls, where there is a forwarding server.

import { UNHURRIED } from "../support/fixtures.ts";
import { startServer } from "../support/server.ts";
import { test as base, expect, joinVoice } from "./fixtures.ts";
import { forwarding } from "./forwarding.ts";
import { expectAllHear, liveMicrophones } from "./sound.ts";

const test = base.extend({
  ...forwarding,
  server: async ({ realtime }, use) => {
    const vars = { ...UNHURRIED, ...realtime.vars };
    const server = await startServer(vars, { assets: "tests/fixtures/pages/1878fce" });
    await use(server);
    await server.stop();
  },
});

test("a call that released pages begin is direct", async ({ talkers, realtime }) => {
  await expectAllHear(await talkers("Asha", "Ravi"));
  expect(realtime.calls).toEqual([]);
});

test("a released page that joins a forwarded call is asked to reload", async ({
  light,
  person,
}) => {
  await light("Asha");
  const ravi = await person("Ravi");
  await joinVoice(ravi);
  await expect(ravi.getByRole("alert")).toContainText("Please reload the page");
  await expect.poll(() => liveMicrophones(ravi)).toBe(0);
});
