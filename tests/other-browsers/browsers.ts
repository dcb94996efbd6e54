// The browsers that are not Chromium, each with a home folder of its own and no way out of loopback.

import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { test as base } from "../support/fixtures.ts";
import { startFirefox } from "./firefox.ts";
import { Person } from "./person.ts";
import { startWebKit } from "./webkit.ts";

export { expect } from "../support/fixtures.ts";

export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
export const PHONE = { width: 390, height: 844 };

export const test = base.extend({
  /** A browser sends this proxy whatever is not for loopback, and it passes nothing on. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  proxyPort: async ({}, use) => {
    const proxy = createServer((_, response) => response.writeHead(403).end());
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    await use(proxy.address().port);
    proxy.close();
  },
  /** `await personIn("WebKit")` has a new browser, which stops with the test. */
  personIn: async ({ proxyPort }, use, { outputDir }) => {
    let driver = null;
    mkdirSync(outputDir, { recursive: true });
    await use(async (browser) => {
      driver = await BROWSERS[browser]({ viewport: PHONE, proxyPort, home: outputDir });
      return new Person(driver);
    });
    await driver?.stop();
  },
});
