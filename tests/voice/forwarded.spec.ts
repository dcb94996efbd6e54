// Pages whose sound goes through the forwarding server.

import {
  avatarOf,
  test as base,
  button,
  expect,
  joinVoice,
  openVoiceSheet,
  status,
} from "./fixtures.ts";
import { forwarding, SILENT_MS } from "./forwarding.ts";
import {
  arrived,
  expectAllHear,
  expectHears,
  expectSilence,
  speechKilobits,
  streamsSentBy,
} from "./sound.ts";

const test = base.extend(forwarding);

test("a muted feed stays alive and silent, and sound mends itself after each break", async ({
  talkers,
  realtime,
}) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  await expect(avatarOf(asha, ravi)).toHaveClass(/speaking/);
  const { track } = await arrived(asha, ravi);
  await button(ravi, "Mute").click();
  const mutedAt = Date.now();
  await expectSilence(asha, ravi, { sending: true });
  expect(await speechKilobits(ravi, asha)).toBeLessThan(27);
  await expect.poll(Date.now).toBeGreaterThan(mutedAt + SILENT_MS + 500);
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);
  expect((await arrived(asha, ravi)).track).toBe(track);

  await openVoiceSheet(asha);
  await button(asha, "Ravi Mic on").click();
  await button(asha, "Mute for everyone").click();
  await expect.poll(() => streamsSentBy(ravi)).toBe(0);
  realtime.fail({
    route: "tracks/new",
    trackError: "empty_track_error",
    times: 2,
    when: ({ body }) => !body.sessionDescription,
  });
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);

  realtime.fail({ route: "renegotiate", loseAnswer: true, times: 1 });
  await ravi.evaluate(() => connections.map((connection) => connection.close()));
  await expectAllHear([asha, ravi]);
  expect(await asha.locator("audio").count()).toBe(1);
  expect(realtime.calls.filter(({ status }) => status === 406)).toEqual([]);
});

test("a listener goes on hearing when many feeds have come and gone", async ({
  person,
  light,
  realtime,
}) => {
  const asha = await person("Asha", { mic: false });
  const members = [];
  while (members.length < 12) members.push(await light(`Guest ${members.length}`));
  await joinVoice(asha);
  for (const _ of [1, 2, 3]) {
    for (const member of members) await member.speak({ perSecond: 5 });
    await expect(status(asha)).toHaveText("Connected");
    for (const member of members) {
      await expect.poll(async () => (await arrived(asha, member)).packets).toBeGreaterThan(0);
    }
  }
  expect(await asha.evaluate(() => connections.length)).toBeGreaterThan(1);
  // A session that its page has closed is already gone when the room cuts it.
  expect(realtime.calls.filter(({ status }) => status >= 400 && status !== 410)).toEqual([]);
});

test("when the server fails in a call, the same people hear each other directly", async ({
  talkers,
  person,
  realtime,
}) => {
  const [asha, ravi] = await talkers("Asha", "Ravi");
  await expectAllHear([asha, ravi]);
  await button(ravi, "Mute").click();
  realtime.fail({ status: 503 });
  const meera = await person("Meera");
  await joinVoice(meera);
  await expectAllHear([asha, meera]);
  expect((await arrived(asha, ravi)).packets).toBe(0);
  await button(ravi, "Unmute").click();
  await expectHears(meera, ravi);
});

test("when the server answers and carries no sound, the call goes direct", async ({
  talkers,
  realtime,
}) => {
  const pages = await talkers("Asha", "Ravi");
  await expectAllHear(pages);
  realtime.dropSound();
  for (const page of pages) await expect(status(page)).not.toHaveText("Connected");
  await expectAllHear(pages);
});
