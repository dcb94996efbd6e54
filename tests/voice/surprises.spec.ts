// What a call must not do behind a person's back, and what it must say.

import { Client } from "../support/client.ts";
import { UNHURRIED } from "../support/fixtures.ts";
import {
  avatarOf,
  button,
  expect,
  joinVoice,
  openVoiceSheet,
  status,
  test,
  toast,
} from "./fixtures.ts";
import { expectAllHear, expectHears, expectSilence, liveMicrophones } from "./sound.ts";

async function reloadAndJoin(page) {
  await page.reload();
  await expect(toast(page)).toContainText("You dropped out of voice");
  await joinVoice(page);
}

test("a reload opens no microphone or speaker that was closed", async ({ talkers }) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await button(ravi, "Mute").click();
  await openVoiceSheet(ravi);
  await button(ravi, "Asha Mic on").click();
  await ravi.getByRole("switch", { name: "Silence for me" }).click();
  await reloadAndJoin(ravi);
  await expect(toast(ravi)).toContainText("Your mic is still off");
  await expectSilence(ravi, asha, { sending: true });
  await expect(avatarOf(ravi, asha)).toHaveClass(/muted/);
  expect(await liveMicrophones(ravi)).toBe(0);
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);

  await openVoiceSheet(asha);
  await asha.getByRole("switch", { name: "We are in the same room" }).click();
  await reloadAndJoin(asha);
  await expect(button(asha, "Turn sound on")).toBeVisible();
  expect(await liveMicrophones(asha)).toBe(0);
});

test("a double tap of Mute leaves the microphone off", async ({ person }) => {
  const asha = await person("Asha");
  await joinVoice(asha);
  await button(asha, "Mute").dblclick();
  await expect(button(asha, "Unmute")).toBeEnabled();
});

test("the host's mute stands for a page that never heard of it", async ({ person, room }) => {
  const host = await Client.join(room, "Host");
  const ravi = await person("Ravi");
  await joinVoice(ravi);
  await host.until(() => host.voice?.members[0]?.mic);
  // The page goes without a word, as when a phone kills it.
  await ravi.evaluate(() => (WebSocket.prototype.send = () => {}));
  await ravi.reload();
  await host.ask({ type: "mute", person: ravi.id }, "voice");
  const from = host.messages.length;
  await joinVoice(ravi);
  await expect(toast(ravi)).toContainText("The host muted you");
  await expect.poll(() => liveMicrophones(ravi)).toBe(1);
  await expect(button(ravi, "Unmute")).toBeVisible();
  await host.ask({ type: "history" }, "history");
  expect(
    host.messages.slice(from).filter(({ members }) => members?.some(({ mic }) => mic)),
  ).toEqual([]);
});

test("each reason for having no microphone has its own advice", async ({ person }) => {
  const asha = await person("Asha");
  const advice = {
    NotReadableError: "Another app is using the mic",
    NotFoundError: "No mic was found",
    NotAllowedError: "allow the microphone",
    TypeError: "open the link in Chrome or Safari",
  };
  for (const [name, words] of Object.entries(advice)) {
    await asha.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await asha.locator(".voice > button").first().click();
    await expect(toast(asha)).toContainText(words);
  }
});

test("one dead phone is named, and the others stay connected", async ({ talkers, room }) => {
  const dead = await Client.join(room, "Dadi");
  await dead.ask({ type: "voice_join", session: 1, mic: true }, "voice");
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  await asha.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 15_000;
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      window.hasLooked ||= text.includes('"look"');
      send.call(this, text);
    };
  });
  await expect(toast(asha)).toContainText(/can’t reach \WDadi\W just now/);
  await expect(status(asha)).toHaveText("Connected");
  await expect(asha.locator(".voice-status small")).toContainText("Dadi");
  expect(await asha.evaluate(() => hasLooked)).toBe(true);
});

test.describe(() => {
  test.use({ vars: { ...UNHURRIED, RATE_LIMITS: "on" } });
  test("voice still works after more reloads than there are relay credentials", async ({
    talkers,
  }) => {
    const [asha, ravi] = await talkers("Asha", "Ravi");
    await button(asha, "Mute").click();
    for (let reloads = 0; reloads < 11; reloads++) {
      await reloadAndJoin(asha);
      await expect(status(asha)).toHaveText("Connected");
    }
    await expectHears(asha, ravi);
  });
});
