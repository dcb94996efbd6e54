// Calls through the stand-in for the forwarding server. Light members make up the numbers.

import { OPEN_MICROPHONES } from "../../src/web/wire/limits.ts";
import { LightMember } from "../../tests/voice/light-member.ts";
import { expectAllHear, expectHears, expectSilence } from "../../tests/voice/sound.ts";
import { progress } from "../support/report.ts";
import { dataAnHour, joining, leave, slowest, tap, timed } from "./measures.ts";

/** As a page sends them: 24 kbit/s in packets of 40 ms, and what Opus sends for silence. */
const SPEECH = { perSecond: 25, bytes: 120 };
const SILENCE = { perSecond: 2.5 };
/** Just enough to keep a feed alive, since the stand-in shares the pages' processor. */
const TRICKLE = { perSecond: 0.5 };
const UNMUTES = 3;

async function data(size, [phone, speaker], feeds) {
  const what = `Forwarded, ${size} people`;
  for (const member of feeds) member.sound(SPEECH);
  const allSpeak = await dataAnHour(`${what}, every microphone speaks`, phone);
  for (const member of feeds) member.sound(SILENCE);
  await tap(phone, "Mute");
  const oneSpeaks = await dataAnHour(`${what}, another speaks`, phone);
  await tap(phone, "Unmute");
  await expectHears(speaker, phone);
  return [allSpeak, oneSpeaks];
}

/** Each newcomer finds every microphone taken, so their first unmute has a feed to set up. */
async function unmuting(person, listener, feeds) {
  const [first, later] = [[], []];
  while (first.length < UNMUTES) {
    for (const member of feeds.filter(({ hasFeed }) => !hasFeed)) await member.speak(TRICKLE);
    const newcomer = await person("Newcomer");
    await tap(newcomer, "Join voice");
    await expectHears(newcomer, listener);
    const unmute = () =>
      timed(
        () => tap(newcomer, "Unmute"),
        () => [expectHears(listener, newcomer)],
      );
    first.push(await unmute());
    await tap(newcomer, "Mute");
    await expectSilence(listener, newcomer, { sending: true });
    later.push(await unmute());
    await leave(newcomer);
  }
  return { first, later };
}

async function times(person, speaker, feeds) {
  const what = "Forwarded, 100 people";
  const joins = await joining(person, [speaker]);
  const { first, later } = await unmuting(person, speaker, feeds);
  return [
    slowest(`${what}, joining to hearing`, joins, 2),
    slowest(`${what}, first unmuting to being heard`, first, 1),
    slowest(`${what}, unmuting again to being heard`, later, 1),
  ];
}

export async function forwardedCalls(person, room) {
  const pages = [await person("One"), await person("Two")];
  for (const page of pages) await tap(page, "Join voice");
  await expectAllHear(pages);
  const crowd = [];
  const feeds = () => crowd.slice(0, OPEN_MICROPHONES - pages.length);
  const growTo = async (size) => {
    while (pages.length + crowd.length < size) {
      progress("gathering", pages.length + crowd.length, size);
      crowd.push(await LightMember.join(room, `Guest ${crowd.length}`));
    }
    for (const member of feeds().filter(({ hasFeed }) => !hasFeed)) await member.speak(SILENCE);
  };

  const rows = [];
  for (const size of [4, 12, 100]) {
    await growTo(size);
    rows.push(...(await data(size, pages, feeds())));
  }
  // Its place in the room goes to each newcomer in turn, and its microphone to a light member.
  await leave(pages.shift());
  await growTo(99);
  for (const member of feeds()) member.sound(TRICKLE);
  for (const member of crowd) {
    await member.listen();
    member.keepListening();
  }
  rows.push(...(await times(person, pages[0], feeds())));
  for (const member of crowd) member.close();
  return rows;
}
