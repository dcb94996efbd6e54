// The offer of a private deployment, with the owner's answers and wrangler's part played here.

import { offerPrivacy } from "../../scripts/program/deploy/privacy.js";
import { test as base, expect } from "./support.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  owner: async ({}, use, { outputDir }) => {
    const stored = {};
    const secrets = {
      list: async () => Object.keys(stored).filter((name) => stored[name]),
      store: async (values) => void Object.assign(stored, values),
    };
    async function deploy({ answers = [], ...options } = {}) {
      const lines = [];
      let asked = 0;
      const outcome = await offerPrivacy({
        vars: {},
        secrets,
        mayAsk: true,
        declinedFile: `${outputDir}/stays-public/khel`,
        say: (line) => lines.push(line),
        ask: async () => answers[asked++],
        ...options,
      });
      expect(asked, "questions asked").toBe(answers.length);
      return { ...outcome, said: lines.join("\n") };
    }
    await use({ stored, secrets, deploy });
  },
});

test("it stays public unless the owner says yes, and a no is remembered", async ({ owner }) => {
  expect(await owner.deploy({ mayAsk: false })).toEqual({ said: "" });
  await owner.deploy({ answers: [undefined] });
  expect((await owner.deploy({ answers: [false] })).said).toContain("--private");
  expect(await owner.deploy()).toEqual({ said: "" });
  expect(owner.stored).toEqual({});
});

test("the link lasts until it is replaced, or the deployment made public", async ({ owner }) => {
  const { key } = await owner.deploy({ answers: [true] });
  expect(key).toMatch(/^[0-9a-f]{32}$/);
  for (const wanted of [undefined, "--private"]) {
    expect((await owner.deploy({ wanted })).said).toContain("stays private");
  }
  expect(owner.stored).toEqual({ OWNER_KEY: key });
  const next = await owner.deploy({ wanted: "--new-owner-link", mayAsk: false });
  expect([next.key === key, owner.stored.OWNER_KEY]).toEqual([false, next.key]);
  await owner.deploy({ wanted: "--public" });
  expect(owner.stored).toEqual({ OWNER_KEY: null });
});

test("what cannot be done fails, and names the cause", async ({ owner }) => {
  expect(await owner.deploy({ wanted: "--public", vars: { OWNER_KEY: "own" } })).toEqual({
    failed: true,
    said: expect.stringContaining("one of your variables"),
  });
  owner.secrets.store = () => Promise.reject(new Error("wrangler says no"));
  expect(await owner.deploy({ wanted: "--private" })).toEqual({
    failed: true,
    said: expect.stringContaining("wrangler says no"),
  });
});
