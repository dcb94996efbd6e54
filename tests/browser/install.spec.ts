// The first load's budget, and the app as installed.

import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/pages.ts";
import { startServer } from "../support/server.ts";

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const language of ["hi-Latn", "hi"]) {
  test(`the room link's first load is at most 50 kB, all from us (${language})`, async ({
    room,
    phone,
  }) => {
    const page = await phone({ serviceWorkers: "allow" });
    // A headless browser skips the icon and the manifest; a phone does not.
    const asked = new Set(
      ["/icon.svg", "/manifest.webmanifest", `/sw.js?language=${language}`].map(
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
    console.log(`first load in ${language}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(50_000);
    const catalogues = [...asked].flatMap((url) => /assets\/(en|hi-Latn|hi)-/.exec(url)?.[1] ?? []);
    expect(catalogues).toEqual([language]);
  });
}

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

/** A copy of the site as a later release would be: every hashed name, and the cache's, differ. */
async function nextRelease(folder) {
  await cp("public", folder, { recursive: true });
  const assets = await readdir(`${folder}/assets`);
  const renamed = (text) =>
    assets.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  for (const name of assets)
    await rename(`${folder}/assets/${name}`, `${folder}/assets/next-${name}`);
  const naming = assets
    .filter((name) => /\.js(on)?$/.test(name))
    .map((name) => `assets/next-${name}`);
  for (const file of ["index.html", "sw.js", ...naming]) {
    const text = renamed(await readFile(`${folder}/${file}`, "utf8"));
    await writeFile(`${folder}/${file}`, text.replace("palat-do-", "palat-do-next-"));
  }
  return folder;
}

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
  await controlled(page);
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
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining("next")]);
  await next.stop();
  await page.reload();
  const assets = await loadedAssets();
  expect(assets.length).toBeGreaterThan(1);
  expect(assets.filter((name) => !name.includes("/next-"))).toEqual([]);
});
