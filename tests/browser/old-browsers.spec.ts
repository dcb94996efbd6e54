// A browser that lacks something either plays, or is told why not and what to do.

import { test as base, button, enter, expect } from "../support/pages.ts";
import { playAgainstClient, playOn } from "../support/table.ts";
import { sentence } from "../support/words.ts";

/** Errors are expected in a page that cannot start, so these do not use `phone`. */
const test = base.extend({ serviceWorkers: "block" });

const MAIN_SCRIPT = "**/assets/main-*.js";
const unreadable = (route) => route.fulfill({ contentType: "text/javascript", body: "a ?= b" });

function remove(paths) {
  for (const path of paths) {
    const names = path.split(".");
    const last = names.pop();
    delete names.reduce((owner, name) => owner[name], window)[last];
  }
}

/** What Chrome 90, iOS 15, Firefox, a chat app's browser or a locked-down phone goes without. */
const NOT_EVERYWHERE = `Intl.Segmenter Object.hasOwn Object.groupBy Map.groupBy structuredClone
  Array.prototype.at String.prototype.at Array.prototype.findLast Array.prototype.findLastIndex
  Array.prototype.toSorted Array.prototype.toReversed Array.prototype.with Promise.withResolvers
  Set.prototype.union Set.prototype.difference AbortSignal.timeout AbortSignal.any URL.canParse
  URL.parse Crypto.prototype.randomUUID CanvasRenderingContext2D.prototype.roundRect
  requestIdleCallback BroadcastChannel Notification PushManager AudioContext speechSynthesis
  RTCPeerConnection WebAssembly visualViewport Navigator.prototype.wakeLock
  Navigator.prototype.vibrate Navigator.prototype.share Navigator.prototype.clipboard
  Navigator.prototype.locks Navigator.prototype.serviceWorker`.split(/\s+/);

test("a browser with only what every supported one has plays a game", async ({ room, phone }) => {
  const page = await phone({ serviceWorkers: "allow" });
  await page.addInitScript(remove, NOT_EVERYWHERE);
  const ravi = await playAgainstClient(
    await enter(page, room, "Asha"),
    room,
    "Omprakash Chaturvedi",
  );
  await playOn(page, ravi, "f5");
  await expect(page.getByText(/Omprakash.*'s turn/).first()).toBeVisible();
  await playOn(page, ravi, "d6");
  ravi.send({ type: "resign", game: 1 });
  await expect(page.getByText(/Asha.* wins/).first()).toBeVisible();
});

for (const [address, locale, language] of [
  ["", "en-IN", "en"],
  ["", "hi-IN", "hi"],
  ["?in=hi-Latn", "en-IN", "hi-Latn"],
  ["?lang=en", "hi-IN", "en"],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`a browser that cannot read the code says so (${locale} ${address})`, async ({
      room,
      page,
    }) => {
      await page.route(MAIN_SCRIPT, unreadable);
      await page.goto(room.link + address);
      await expect(page.getByRole("alert")).toHaveText(sentence("cannotStart.tooOld", language));
      await expect(page.getByText(room.code)).toBeVisible();
      await page.getByRole("link").click();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    });
  });
}

test("a television that lacks something is told to use another screen", async ({
  server,
  page,
}) => {
  await page.addInitScript(remove, ["ResizeObserver"]);
  await page.goto(`${server.url}/tv`);
  await expect(page.getByRole("alert")).toHaveText(sentence("cannotStart.tooOldTv"));
  await expect(page.locator("#app")).toBeHidden();
});

for (const file of [MAIN_SCRIPT, "**/assets/style-*.css"]) {
  test(`a page whose ${file} did not come offers a reload`, async ({ room, page }) => {
    await page.route(file, (route) => route.abort(), { times: 1 });
    await page.goto(room.link);
    await expect(page.getByRole("alert")).toHaveText(sentence("cannotStart.notLoaded"));
    await button(page, sentence("common.reload")).click();
    await expect(page.getByLabel("Your name")).toBeVisible();
  });
}

test("a page whose words are slow says so, and starts when they come", async ({ room, page }) => {
  const signal = Promise.withResolvers();
  await page.route("**/assets/en/**", (route) => signal.promise.then(() => route.continue()));
  await page.clock.install();
  await page.goto(room.link, { waitUntil: "domcontentloaded" });
  await page.clock.fastForward(11_000);
  const notice = page.getByText(sentence("cannotStart.notLoaded"));
  await expect(notice).toBeVisible();
  signal.resolve();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(notice).toBeHidden();
});
