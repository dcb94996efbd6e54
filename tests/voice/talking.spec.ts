import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../src/web/words/languages.ts";
import { Client, startGame } from "../support/client.ts";
import { fromMenu, openPeople, startGameOn, tapMoves } from "../support/pages.ts";
import {
  avatarOf,
  button,
  expect,
  joinVoice,
  openVoiceSheet,
  rowOf,
  status,
  test,
  toast,
} from "./fixtures.ts";
import {
  expectAllHear,
  expectHears,
  expectSilence,
  liveMicrophones,
  speechKilobits,
} from "./sound.ts";

test("four who tap at the same instant all hear each other", { tag: "@alone" }, async ({
  talkers,
}) => {
  const pages = await talkers("Asha", "Ravi", "Meera", "Dev");
  // Listening slows the pages, so it waits until all six calls are up.
  for (const page of pages) await expect(status(page)).toHaveText("Connected", { timeout: 60_000 });
  await expectAllHear(pages);
});

test("voice goes on during practice, and can be muted from there", async ({ talkers }) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await fromMenu(asha, "Play the computer");
  const practice = asha.getByRole("dialog");
  await expect(practice.locator(".board")).toBeVisible();
  await expectAllHear([asha, ravi]);
  await button(practice, "Mute").click();
  await expectSilence(ravi, asha, { sending: false });
  await button(practice, "Unmute").click();
  await expectHears(ravi, asha);
});

test("speaking shows a ring and is capped; a muted person sends nothing", async ({ talkers }) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  for (const page of [asha, ravi]) await expect(avatarOf(page, ravi)).toHaveClass(/speaking/);
  for (const [page, from] of [
    [asha, ravi],
    [ravi, asha],
  ]) {
    const kilobits = await speechKilobits(page, from);
    expect(kilobits).toBeLessThan(27);
    expect(kilobits).toBeGreaterThan(18);
  }

  await button(ravi, "Mute").click();
  await expectSilence(asha, ravi, { sending: false });
  await expect(avatarOf(asha, ravi)).toHaveClass(/muted/);
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);

  await openVoiceSheet(ravi);
  await button(ravi, "Leave voice").click();
  await expect(button(ravi, "Join voice")).toBeVisible();
  expect(await liveMicrophones(ravi)).toBe(0);
  await expect(status(asha)).toHaveText("Waiting");
  await expect(avatarOf(asha, ravi)).not.toHaveClass(/muted|speaking/);
  await joinVoice(ravi);
  await expectAllHear([asha, ravi]);
});

test("refusing the microphone gives sound in one tap, and it can be allowed later", async ({
  person,
}) => {
  const dadi = await person("Dadi", { mic: false });
  const asha = await person("Asha");
  const dada = await person("Dada", { mic: false });
  for (const page of [dadi, asha, dada]) await joinVoice(page);
  await expect(toast(dada)).toContainText("you can listen");
  for (const page of [dadi, dada]) {
    await expectHears(page, asha);
    await expect(status(page)).toHaveText("Connected");
  }
  await dadi.context().grantPermissions(["microphone"]);
  await button(dadi, "Use mic").click();
  for (const page of [asha, dada]) await expectHears(page, dadi);
});

test("silencing one person, the same-room switch and the host's mute", async ({ talkers }) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);

  await openVoiceSheet(ravi);
  await button(ravi, "Asha Mic on").click();
  await ravi.getByRole("switch", { name: "Silence for me" }).click();
  await expect(button(ravi, "Mute for everyone")).toHaveCount(0);
  await expectSilence(ravi, asha, { sending: true });
  await expectHears(asha, ravi);
  await ravi.getByRole("switch", { name: "Silence for me" }).click();
  await expectHears(ravi, asha);
  await button(ravi, "Close").click();

  await openVoiceSheet(ravi);
  await ravi.getByRole("switch", { name: "We are in the same room" }).click();
  await expectSilence(ravi, asha, { sending: true });
  await expectSilence(asha, ravi, { sending: false });
  await button(ravi, "Close").click();
  await button(ravi, "Turn sound on").click();
  await expectHears(ravi, asha);
  await expectSilence(asha, ravi, { sending: false });
  await button(ravi, "Unmute").click();
  await expectAllHear([asha, ravi]);

  await openPeople(asha);
  await rowOf(asha, ravi).getByRole("button").click();
  await button(asha, "Mute for everyone").click();
  await expect(toast(ravi)).toContainText("The host muted you");
  await expectSilence(asha, ravi, { sending: false });
  await expect(button(asha, "Muted. Only they can unmute.")).toBeDisabled();
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);
});

/** An altered page, which never takes its microphone out of a call. */
const keepsSending = (page) =>
  page.addInitScript(() => {
    const replace = RTCRtpSender.prototype.replaceTrack;
    RTCRtpSender.prototype.replaceTrack = async function (track) {
      if (track) await replace.call(this, track);
    };
  });

test("Chup-chaap dekho silences a watcher who keeps sending, until the game ends", async ({
  person,
  room,
}) => {
  const ravi = await Client.join(room, "Ravi");
  ravi.send({ type: "settings", quiet: true });
  const asha = await person("Asha");
  const dev = await person("Dev", { prepare: keepsSending });
  for (const page of [asha, dev]) await joinVoice(page);
  await expectAllHear([asha, dev]);

  const play = async (page) => {
    await button(page, "Ready").click();
    ravi.send({ type: "ready", game: ravi.table.game });
    await ravi.until(() => ravi.table.phase === "playing");
  };
  ravi.send({ type: "queue", join: true });
  await button(asha, "I want to play!").click();
  await play(asha);
  await expect(toast(dev)).toContainText("nobody hears you until this game ends");
  await expectSilence(asha, dev, { sending: true });
  await expectHears(dev, asha);

  // Asha loses her seat to Dev, and the silence changes places with them.
  await button(dev, "I want to play!").click();
  await button(asha, "Menu").click();
  await button(asha, "Resign").click();
  await button(asha, "Yes, resign").click();
  await expectAllHear([asha, dev]);
  await play(dev);
  await expectSilence(dev, asha, { sending: false });
  await expectHears(asha, dev);

  // The end of a game never opens a microphone that was off.
  await button(asha, "🤫 Mute").click();
  ravi.send({ type: "resign", game: ravi.table.game });
  await ravi.until(() => ravi.table.phase !== "playing");
  await expectSilence(dev, asha, { sending: false });
  await expect(button(asha, "Unmute")).toBeVisible();
});

test("a full voice turns a watcher away, and a watcher gives way to a player", async ({
  person,
  room,
}) => {
  const crowd = [];
  for (let count = 0; count < 13; count++) crowd.push(await Client.join(room, `Guest ${count}`));
  const sit = (client) => client.ask({ type: "voice_join", session: 1, mic: true }, "voice");
  for (const client of crowd.slice(0, 12)) await sit(client);
  const dev = await person("Dev");
  await joinVoice(dev);
  await expect(toast(dev)).toContainText("Voice is full");
  await expect(button(dev, "Join voice")).toBeVisible();

  await crowd[11].ask({ type: "voice_leave" }, "voice");
  await joinVoice(dev);
  await expect(button(dev, "Mute")).toBeVisible();
  await startGame(crowd[11], crowd[12]);
  await sit(crowd[12]);
  await expect(toast(dev)).toContainText("a player took your place");
  await expect.poll(() => liveMicrophones(dev)).toBe(0);
});

// Read from disk, since a file fetched here may still be on its way when the page closes.
const isVoiceCode = ({ pathname }) =>
  /^\/assets\/.*\.js$/.test(pathname) &&
  readFileSync(`public${pathname}`, "utf8").includes("RTCPeerConnection");

test("voice loads only when wanted, and a game goes on when it fails", async ({ person }) => {
  const asha = await person("Asha", {
    prepare: (page) => page.route(isVoiceCode, (route) => route.abort()),
  });
  const ravi = await person("Ravi");
  await ravi.evaluate(() => delete window.RTCPeerConnection);
  await startGameOn(asha, ravi);
  await joinVoice(asha);
  await expect(asha.getByRole("dialog")).toContainText("load");
  await button(asha, "Close").click();
  await joinVoice(ravi);
  await expect(toast(ravi)).toContainText("does not work in this browser");
  await tapMoves([asha, ravi], "f5d6");
});

for (const language of LANGUAGES) {
  test(`the dock keeps its shape on the smallest phone, in ${language}`, async ({
    person,
    room,
  }) => {
    const page = await person("Asha", { viewport: { width: 320, height: 568 } });
    await page.goto(`${room.link}?lang=${language}`);
    const cheer = page.locator(".voice + .button");
    const shape = () =>
      cheer.evaluate((one) => [one.offsetLeft, one.offsetWidth, one.parentElement.offsetHeight]);
    const before = await shape();
    await page.locator(".voice button").click();
    await expect(avatarOf(page, page)).toHaveClass(/speaking/);
    expect(await shape()).toEqual(before);
    const isCut = (one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight;
    for (const one of await page.locator(".dock button").all()) {
      expect(await one.evaluate(isCut)).toBe(false);
    }
  });
}
