import { openPeople } from "../support/pages.ts";
import { startProxy } from "../support/proxy.ts";
import { button, expect, joinVoice, openVoiceSheet, status, test, toast } from "./fixtures.ts";
import { arrived, expectAllHear, expectHears, expectSilence, liveMicrophones } from "./sound.ts";

/** Every path that a page's calls had is gone, as when a phone leaves Wi-Fi. */
const loseCalls = (page) =>
  page.evaluate(() => {
    for (const connection of connections) connection.close();
  });

test("sound goes on through a reconnect and a hibernation, and returns on a new network", async ({
  person,
  room,
  server,
}) => {
  const proxy = await startProxy(server.url);
  const asha = await person("Asha");
  const ravi = await person("Ravi", { at: { link: `${proxy.url}/r/${room.code}` } });
  for (const page of [asha, ravi]) await joinVoice(page);
  await expectAllHear([asha, ravi]);
  const { connection } = await arrived(ravi, asha);

  proxy.cut();
  await expect(ravi.locator(".banner")).toBeVisible();
  expect(await status(ravi).textContent()).toBe("Connecting");
  await expectAllHear([asha, ravi]);
  await button(ravi, "Mute").click();
  await expectSilence(asha, ravi, { sending: false });
  proxy.restore();
  await expect(ravi.locator(".banner")).toBeHidden();
  await server.evict(room.code);
  await button(ravi, "Unmute").click();
  await expectAllHear([asha, ravi]);
  expect((await arrived(ravi, asha)).connection).toBe(connection);

  proxy.cut();
  await loseCalls(ravi);
  await expect(status(ravi)).toHaveText("Connecting");
  proxy.restore();
  await expectAllHear([asha, ravi]);

  // The end that calls repairs in another way than the end that answers.
  await loseCalls(asha);
  await expectAllHear([asha, ravi]);
  proxy.stop();
});

test("a call that the browser closes while it is being made is made again", async ({ person }) => {
  const pages = [await person("Asha"), await person("Ravi")];
  await pages[0].evaluate(() => {
    RTCPeerConnection.prototype.setRemoteDescription = function (answer) {
      delete RTCPeerConnection.prototype.setRemoteDescription;
      const accepting = this.setRemoteDescription(answer);
      this.close();
      return accepting;
    };
  });
  for (const page of pages) await joinVoice(page);
  await expectAllHear(pages);
});

test("with no path for sound it never says connected, and can be tried again", async ({
  person,
}) => {
  const pages = [await person("Asha"), await person("Ravi")];
  const [asha] = pages;
  const reach = (can) => pages.map((page) => page.evaluate((can) => (unreachable = !can), can));
  await Promise.all(reach(false));
  await asha.evaluate(() => {
    const look = () => (window.claimed ||= Boolean(document.querySelector(".connected")));
    new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
  });
  for (const page of pages) await joinVoice(page);
  await expect(status(asha)).toHaveText("Can’t connect", { timeout: 40_000 });
  expect(await asha.evaluate(() => claimed)).toBe(false);

  await openVoiceSheet(asha);
  await expect(asha.locator(".problem")).toContainText("Your two networks");
  await button(asha, "Try again").click();
  await expect(status(asha)).toHaveText("Connecting");
  await Promise.all(reach(true));
  await expectAllHear(pages);
  await expect(status(asha)).toHaveText("Connected");
});

test("a microphone or speaker taken by a phone call is noticed, and one tap mends it", async ({
  talkers,
}) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  for (const event of ["ended", "mute"]) {
    await ravi.evaluate((event) => {
      const track = microphones.at(-1);
      if (event === "ended") track.stop();
      else Object.defineProperty(track, "muted", { value: true });
      track.dispatchEvent(new Event(event));
    }, event);
    await expectSilence(asha, ravi, { sending: false });
    await button(ravi, "Fix mic").click();
    await expectHears(asha, ravi);
    expect(await liveMicrophones(ravi)).toBe(1);
  }

  // Safari pauses the sound, and then refuses to play until a tap.
  await ravi.evaluate(() => {
    const audio = document.querySelector("audio");
    audio.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
    addEventListener("pointerdown", () => delete audio.play);
    audio.pause();
  });
  await button(ravi, "Tap to hear").click();
  await expectHears(ravi, asha);
  await expect(button(ravi, "Mute")).toBeVisible();
});

test("a second tab takes the microphone, and being removed releases it", async ({
  talkers,
  room,
}) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  const tab = Object.assign(await ravi.context().newPage(), { id: ravi.id, name: "Ravi's tab" });
  await tab.goto(room.link);
  await joinVoice(tab);
  await expect(toast(ravi)).toContainText("your other tab");
  expect(await liveMicrophones(ravi)).toBe(0);
  await expectAllHear([asha, tab]);

  await openPeople(asha);
  await asha.locator(".scoreboard li", { hasText: "Ravi" }).getByRole("button").click();
  await asha.getByRole("button", { name: /^Remove/ }).click();
  await asha.locator(".button.danger").click();
  await expect.poll(() => liveMicrophones(tab)).toBe(0);
  for (const page of [asha, tab]) await expect(page.locator("audio")).toHaveCount(0);
});
