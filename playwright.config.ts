import { globSync, readFileSync } from "node:fs";
import { defineConfig } from "@playwright/test";

/** A spec needs Chromium if it takes its fixtures from `support/pages.ts`, as voice's own do. */
const needsBrowser = (spec) => /\/pages\.ts"|"\.\/fixtures\.ts"/.test(readFileSync(spec, "utf8"));
const BROWSER_SPECS = globSync("tests/**/*.spec.ts").filter(needsBrowser);

// These mostly wait on real clocks, so they run beside two workers that keep the cores busy.
const REAL_CLOCK = /real-clock/;
const BAD_NETWORK = /faults\/network/;

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  projects: [
    { name: "real-clock", testMatch: REAL_CLOCK, workers: 2 },
    { name: "worker", testIgnore: [REAL_CLOCK, ...BROWSER_SPECS], workers: 2 },
    { name: "bad-network", testMatch: BAD_NETWORK, workers: 1 },
    { name: "browser", testMatch: BROWSER_SPECS, testIgnore: BAD_NETWORK, workers: 2 },
  ],
  reporter: "list",
  // Generous, since tests wait for conditions: only a failure ever takes this long.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        // An emulated GPU costs more than drawing in software.
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
