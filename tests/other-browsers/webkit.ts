// WebKitGTK, driven over WebDriver. It cannot run without a screen, so it gets a virtual one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";

/** With its usual toolbar, the window cannot be as narrow as a phone. */
const NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }";

export async function startWebKit({ viewport, proxyPort, home }) {
  // Loaded here, since Playwright also imports every spec just to list its tests.
  const { Capabilities, WebDriver } = await import("selenium-webdriver");
  const { Executor, HttpClient } = await import("selenium-webdriver/http/index.js");
  const { DriverService } = await import("selenium-webdriver/remote/index.js");

  mkdirSync(`${home}/.config/gtk-3.0`, { recursive: true });
  writeFileSync(`${home}/.config/gtk-3.0/gtk.css`, NARROW_TOOLBAR);
  const args = ["--automation", `--proxy=http://127.0.0.1:${proxyPort}`, "--ignore-host=127.0.0.1"];
  const screen = await startScreen();
  // Selenium's `Builder` is not used, since it would download a driver that it cannot find.
  const service = new DriverService.Builder("WebKitWebDriver")
    .setLoopback(true)
    .addArguments("--host=127.0.0.1")
    .setEnvironment({
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: screen.display,
      // An emulated GPU costs more than drawing in software.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const driver = WebDriver.createSession(
    new Executor(service.start().then((address) => new HttpClient(address))),
    new Capabilities({ "webkitgtk:browserOptions": { args } }),
    () => service.kill().finally(screen.stop),
  );
  await setViewport(driver, viewport);
  return {
    visit: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    clickAt: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    screenshot: () => screenshot(driver),
    stop: () => driver.quit(),
  };
}

async function startScreen() {
  const options = "-displayfd 1 -nolisten tcp -screen 0 1280x1024x24".split(" ");
  const xvfb = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data");
  return { display: `:${parseInt(number, 10)}`, stop: () => xvfb.kill() };
}

/** WebDriver sizes the window, which has a toolbar too. */
async function setViewport(driver, { width, height }) {
  const window = driver.manage().window();
  const outer = await window.getRect();
  const innerHeight = await driver.executeScript("return innerHeight");
  await window.setRect({ width, height: height + outer.height - innerHeight });
}

/** WebKit takes it after the next paint, which on a still page may never come. So this causes one. */
async function screenshot(driver) {
  await driver.executeScript(() => {
    document.body.animate({ opacity: [0.999, 1] }, 2000);
  });
  return Buffer.from(await driver.takeScreenshot(), "base64");
}
