// The system's own Firefox, driven over WebDriver BiDi. Playwright needs a build of its own.

/** Firefox calls home in more ways than have switches, so it is also left no way out of loopback. */
const loopbackOnly = (proxyPort) => ({
  "network.captive-portal-service.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxyPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxyPort,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
});

export async function startFirefox({ viewport, proxyPort, home }) {
  // Loaded here, since Playwright also imports every spec just to list its tests.
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: viewport,
    extraPrefsFirefox: loopbackOnly(proxyPort),
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DISABLED: "1" },
    // The test's own time limit applies.
    timeout: 0,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    stop: () => browser.close(),
  };
}
