import { globSync, readFileSync } from "node:fs";
import { defineConfig } from "@playwright/test";

/** A spec needs Chromium if it takes its fixtures from `support/pages.ts`, as voice's own do. */
const needsBrowser = (spec) => /\/pages\.ts"|"\.\/fixtures\.ts"/.test(readFileSync(spec, "utf8"));
const BROWSER_SPECS = globSync("tests/**/*.spec.ts").filter(needsBrowser);

// These mostly wait on real clocks, so they start first, beside workers that keep the cores busy.
const REAL_CLOCK = /real-clock/;
const BAD_NETWORK = /faults\/network/;
const OTHER_BROWSERS = "other-browsers/*.spec.ts";
/** The headless shell cannot ask for a microphone, or tell whether an app can be installed. */
const WHOLE_BROWSER = /tests\/(voice\/|browser\/(install|meeting))/;

const { CHROMIUM, HEADLESS_SHELL = CHROMIUM } = process.env;

/** Each costs a renderer for every window, which no test uses. */
const SPARE_RENDERERS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";
/** Chromium heeds only the last list, so this repeats what matters here of Playwright's own. */
const DISABLED_BY_PLAYWRIGHT =
  "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades," +
  "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying," +
  "OptimizationHints,PaintHolding,PreconnectToSearch,AvoidCorsURLLoaderRestartOnRedirect";

const launching = (executablePath) => ({
  launchOptions: {
    executablePath,
    args: [
      // An emulated GPU costs more than drawing in software.
      "--disable-gpu",
      "--disable-quic",
      `--disable-features=${SPARE_RENDERERS},${DISABLED_BY_PLAYWRIGHT}`,
      "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  },
});

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  projects: [
    { name: "real-clock", testMatch: REAL_CLOCK, workers: 2 },
    { name: "worker", testIgnore: [REAL_CLOCK, OTHER_BROWSERS, ...BROWSER_SPECS] },
    {
      name: "whole-browser",
      testMatch: BROWSER_SPECS.filter((spec) => WHOLE_BROWSER.test(spec)),
      workers: 2,
      use: launching(CHROMIUM),
    },
    { name: "other-browsers", testMatch: OTHER_BROWSERS },
    { name: "bad-network", testMatch: BAD_NETWORK, workers: 1 },
    {
      name: "browser",
      testMatch: BROWSER_SPECS,
      testIgnore: [BAD_NETWORK, WHOLE_BROWSER],
      // No worker is left idle while another finishes a long file.
      fullyParallel: true,
    },
  ],
  reporter: "list",
  // Generous, since tests wait for conditions: only a failure ever takes this long.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 390, height: 844 }, hasTouch: true, ...launching(HEADLESS_SHELL) },
});
