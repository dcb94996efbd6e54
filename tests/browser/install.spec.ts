// The first load's size, and the app as installed.

import { cp } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { nextRelease } from "../support/next-release.ts";
import { expect, keptFiles, keptForOffline, test } from "../support/pages.ts";
import { startServer } from "../support/server.ts";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const languagesOf = (addresses) => [
  ...new Set(addresses.flatMap((url) => /assets\/([\w-]+)\//.exec(url)?.[1] ?? [])),
];

/** Only an alarm. The target is a time, which `npm run bench -- loading` measures. */
const ALARM_BYTES = 80_000;

function reportSize(language, bytes) {
  const size = `The first load in ${language} is ${bytes} bytes gzipped`;
  if (bytes <= ALARM_BYTES) return console.log(`${size}.`);
  const description = `${size}, over ${ALARM_BYTES}. Time it with: npm run bench -- loading`;
  console.warn(`\n⚠ WARNING: ${description}\n`);
  test.info().annotations.push({ type: "warning", description });
}

for (const language of ["hi-Latn", "hi"]) {
  test(`the first load is all ours, in one language, with no on-demand part (${language})`, async ({
    room,
    phone,
  }) => {
    const page = await phone({ serviceWorkers: "allow" });
    // A headless browser skips the icon and the manifest; a phone does not.
    const asked = new Set(
      ["/icon.svg", "/manifest.webmanifest", `/sw.js?language=${language}&keep=first`].map(
        (path) => room.url + path,
      ),
    );
    const note = (request) => asked.add(request.url());
    page.context().on("request", note);
    await page.goto(`${room.link}?lang=${language}`);
    await controlled(page);
    await page.getByRole("textbox").fill("Asha");
    await page.keyboard.press("Enter");
    await page.locator(".room").waitFor();
    page.context().off("request", note);

    let bytes = 0;
    for (const address of asked) {
      expect(new URL(address).origin).toBe(room.url);
      bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
    }
    reportSize(language, bytes);
    expect(languagesOf([...asked])).toEqual([language]);
    // The HTML names every file of the first load, and no part that loads on demand.
    const html = await (await fetch(room.link)).text();
    const assets = [...asked].flatMap((address) => /\/assets\/[^?]+/.exec(address) ?? []);
    expect(assets.filter((path) => !html.includes(path))).toEqual([]);
  });
}

test("only the language in use is kept, and an earlier release's cache goes", async ({
  server,
  phone,
}) => {
  const page = await phone({ serviceWorkers: "allow" });
  await page.goto(`${server.url}/robots.txt`);
  await page.evaluate(() => caches.open("palat-do-earlier"));
  for (const language of ["hi", "en"]) {
    await page.goto(`${server.url}/?lang=${language}`);
    await keptForOffline(page, language);
    const kept = await keptFiles(page);
    expect(languagesOf(kept)).toEqual([language]);
    expect(kept.filter((url) => url.startsWith("/rules/"))).toEqual([`/rules/${language}`]);
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a page is never kept with another release's files", async ({ phone }, { outputDir }) => {
  const site = await nextRelease(`${outputDir}/site`);
  // As in the middle of a deploy: the earlier worker, and its files, but the later page.
  for (const path of ["sw.js", "assets"])
    await cp(`public/${path}`, `${site}/${path}`, { recursive: true });
  const server = await startServer({}, { assets: site });
  const page = await phone({ serviceWorkers: "allow" });
  await page.goto(`${server.url}/robots.txt`);
  const outcome = await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("/sw.js");
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  await server.stop();
  expect(outcome).toBe("redundant");
  expect(await keptFiles(page)).not.toContain("/");
});

test("Chromium would install it", async ({ server, phone }) => {
  const page = await phone({ serviceWorkers: "allow" });
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, type } of icons) {
    expect((await fetch(server.url + src)).headers.get("content-type")).toContain(type);
  }
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update replaces every file at once, and opens offline", async ({ phone }, {
  outputDir,
}) => {
  const page = await phone({ serviceWorkers: "allow" });
  const loadedAssets = async () => {
    await expect(page.locator(".make-room")).toBeVisible();
    const names = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return names.filter((name) => name.includes("/assets/"));
  };
  const old = await startServer();
  await page.goto(old.url);
  await keptForOffline(page);
  await old.stop();
  await page.reload();
  expect((await loadedAssets()).length).toBeGreaterThan(1);

  const port = Number(new URL(old.url).port);
  const next = await startServer(
    {},
    { shared: { port }, assets: await nextRelease(`${outputDir}/site`) },
  );
  await page.reload();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const keptAssets = async () => (await keptFiles(page)).filter((url) => /assets/.test(url));
  await expect.poll(async () => (await keptAssets()).every((url) => /next-/.test(url))).toBe(true);
  await next.stop();
  await page.reload();
  const assets = await loadedAssets();
  expect(assets.length).toBeGreaterThan(1);
  expect(assets.filter((name) => !name.includes("/next-"))).toEqual([]);
});
