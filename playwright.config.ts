import { defineConfig } from "@playwright/test";

/** These mostly wait on real clocks, so they can run beside two that keep a core busy. */
const PATIENT = /real-clock|credentials|faults\/(network|platform)/;

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  projects: [
    { name: "patient", testMatch: PATIENT, workers: 1 },
    { name: "busy", testIgnore: PATIENT, workers: 2 },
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
