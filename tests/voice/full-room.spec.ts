// A forwarded call in a full room.

import { test as base, button, expect, joinVoice, status, toast } from "./fixtures.ts";
import { forwarding } from "./forwarding.ts";
import { DOCUMENTED_TIMES } from "./realtime/server.ts";
import { expectHears, liveMicrophones, streamsSentBy } from "./sound.ts";

const test = base.extend(forwarding);
// With so many, a feed may stall for longer than the shortened time, and light members ask only once.
test.use({ silentMs: DOCUMENTED_TIMES.silentMs });

const RARELY = { perSecond: 1 };

/** A page reports its speech only every few seconds. */
const nextReportOfSpeech = (page) =>
  page.evaluate(
    () =>
      new Promise((reported) => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
          send.call(this, text);
          if (text.includes('"spoke"')) reported();
        };
      }),
  );

test("a hundred listen to twelve, a phone sends one stream, and the silent give way", {
  tag: "@alone",
}, async ({ person, light, realtime }) => {
  const [asha, ravi] = [await person("Asha"), await person("Ravi")];
  const crowd = [];
  while (crowd.length < 98) crowd.push(await light(`Guest ${crowd.length}`));
  await joinVoice(asha);
  await expect(status(asha)).toHaveText("Connected");
  for (const member of crowd.slice(0, 11)) await member.speak(RARELY);
  await nextReportOfSpeech(asha);

  await joinVoice(ravi);
  await expect(toast(ravi)).toContainText("Many mics are on");
  await expectHears(ravi, asha);
  await expect(ravi.locator(".voice-status small")).toContainText("Asha");
  expect(await liveMicrophones(ravi)).toBe(0);
  // Asha's microphone is the oldest, and she is speaking.
  await button(ravi, "Unmute").click();
  await crowd[0].client.until(() =>
    crowd[0].client.messages.some(({ type }) => type === "mic_gave_way"),
  );
  await expectHears(asha, ravi);

  // A muted feed still sends a few packets, which is far less for the stand-in to copy.
  for (const page of [asha, ravi]) await button(page, "Mute").click();
  for (const member of crowd) await member.listen();
  const speakers = [asha, ravi, ...crowd.slice(1, 11)];
  const unheard = (member) =>
    speakers
      .filter((one) => one !== member && member.packetsFrom(one) === 0)
      .map(({ name }) => `${member.name} does not hear ${name}`);
  await expect.poll(() => crowd.flatMap(unheard)).toEqual([]);
  await button(ravi, "Unmute").click();
  await expectHears(asha, ravi);
  expect(await streamsSentBy(ravi)).toBe(1);
  expect(realtime.calls.filter(({ status }) => status >= 400)).toEqual([]);
});
