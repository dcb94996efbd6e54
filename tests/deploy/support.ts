import { waits } from "../../scripts/program/deploy/http.js";
import { test as base } from "../support/fixtures.ts";
import { Cloudflare } from "./cloudflare.ts";

export { expect } from "@playwright/test";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cloudflare: async ({}, use) => {
    Object.assign(waits, {
      answerMs: 15_000,
      betweenTriesMs: 1,
      newSecretMs: 15_000,
      linkMs: 15_000,
    });
    const cloudflare = await Cloudflare.start();
    await use(cloudflare);
    cloudflare.stop();
  },
});
