// Calls through the stand-in for the forwarding server. Light members make up the numbers.

import { OPEN_MICROPHONES } from "../../src/web/wire/limits.ts";
import { LightMember } from "../../tests/voice/light-member.ts";
import { expectAllHear, expectHears, expectSilence } from "../../tests/voice/sound.ts";
import { progress } from "../support/report.ts";
import { dataAnHour, joining, leave, slowest, tap, timedUnmute } from "./measures.ts";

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
    const unmute = () => timedUnmute(newcomer, [listener]);
    first.push(await unmute());
    await tap(newcomer, "Mute");
    await expectSilence(listener, newcomer, { sending: true });
    later.push(await unmute());
    await leave(newcomer);
  }
  return { first, later };
}

/** Adds light members until there are so many, and gives the first of them the free microphones. */
async function gather(room, crowd, count, { pages, sound }) {
  while (crowd.length < count) {
    progress("gathering", crowd.length, count);
    crowd.push(await LightMember.join(room, `Guest ${crowd.length}`));
  }
  const feeds = crowd.slice(0, OPEN_MICROPHONES - pages.length);
  for (const member of feeds.filter(({ hasFeed }) => !hasFeed)) await member.speak(sound);
  return feeds;
}

export async function forwardedData(person, room) {
  const pages = [await person("One"), await person("Two")];
  for (const page of pages) await tap(page, "Join voice");
  await expectAllHear(pages);
  const [crowd, rows] = [[], []];
  for (const size of [4, 12, 100]) {
    const feeds = await gather(room, crowd, size - pages.length, { pages, sound: SILENCE });
    rows.push(...(await data(size, pages, feeds)));
  }
  for (const member of crowd) member.close();
  return rows;
}

/** One page stays, each newcomer is another, and the rest take up every feed as pages do. */
export const forwardedTimes = (size) => async (person, room) => {
  const [page, crowd] = [await person("One"), []];
  await tap(page, "Join voice");
  const feeds = await gather(room, crowd, size - 2, { pages: [page], sound: TRICKLE });
  for (const member of crowd) {
    await member.listen();
    member.keepListening();
  }
  const joins = await joining(person, [page]);
  const { first, later } = await unmuting(person, page, feeds);
  for (const member of crowd) member.close();
  const what = `Forwarded, ${size} people`;
  return [
    slowest(`${what}, joining to hearing`, joins, 2),
    slowest(`${what}, unmuting to being heard`, later, 1),
    slowest(`${what}, the same when it takes another's place`, first, 1),
  ];
};
