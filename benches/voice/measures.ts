// What is measured in a call of either kind.

import { setTimeout as sleep } from "node:timers/promises";
import { button, openVoiceSheet } from "../../tests/voice/fixtures.ts";
import { expectHears } from "../../tests/voice/sound.ts";
import { atMost } from "../support/report.ts";

const IP_AND_UDP_HEADER_BYTES = 28;
const JOINS = 3;
const SPEECH_LEVEL = 0.02;

/** A real click first waits several frames for the button to stand still, which would be timed. */
export const tap = (page, name) => button(page, name).dispatchEvent("click");

/** Runs in the page: the date at which it plays a new packet of someone's speech. */
async function whenSpeechPlays([id, speechLevel]) {
  const latestPlayed = () => {
    const audio = document.querySelector(`audio[data-person="${id}"]`);
    const isTheirs = ({ track }) => track === audio?.srcObject.getTracks()[0];
    const receiver = connections.flatMap((one) => one.getReceivers()).find(isTheirs);
    return { ...receiver?.getSynchronizationSources()[0], isAudible: audio && !audio.muted };
  };
  const before = latestPlayed().rtpTimestamp;
  for (;;) {
    const { isAudible, rtpTimestamp, audioLevel } = latestPlayed();
    if (isAudible && rtpTimestamp !== before && audioLevel > speechLevel) return Date.now();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Seconds from just before a tap until the last of some `[listener, speaker]` pairs hears. */
export async function timed(act, pairs) {
  const heard = pairs.map(([page, { id }]) => page.evaluate(whenSpeechPlays, [id, SPEECH_LEVEL]));
  const began = Date.now();
  await act();
  const ended = Math.max(...(await Promise.all(heard)));
  // Surer than a packet's own level, but too slow to time by.
  await Promise.all(pairs.map((pair) => expectHears(...pair)));
  return (ended - began) / 1000;
}

export const slowest = (what, seconds, most) =>
  atMost(`${what}, slowest of ${seconds.length}`, Math.max(...seconds), most, "s");

export async function leave(page) {
  await openVoiceSheet(page);
  await tap(page, "Leave voice");
  await page.context().close();
}

/** How long each of a few newcomers takes to hear the pages that speak. */
export async function joining(person, speakers) {
  const seconds = [];
  while (seconds.length < JOINS) {
    const newcomer = await person("Newcomer");
    const pairs = speakers.map((from) => [newcomer, from]);
    seconds.push(await timed(() => tap(newcomer, "Join voice"), pairs));
    await leave(newcomer);
  }
  return seconds;
}

const bytesBothWays = (page) =>
  page.evaluate(async (headerBytes) => {
    const open = connections.filter(({ connectionState }) => connectionState === "connected");
    const reports = await Promise.all(open.map((connection) => connection.getStats()));
    const transports = reports.flatMap((report) => [...report.values()]);
    const bytesOf = ({ bytesSent, bytesReceived, packetsSent, packetsReceived }) =>
      bytesSent + bytesReceived + (packetsSent + packetsReceived) * headerBytes;
    return transports
      .filter(({ type }) => type === "transport")
      .reduce((sum, transport) => sum + bytesOf(transport), 0);
  }, IP_AND_UDP_HEADER_BYTES);

export async function dataAnHour(what, page) {
  await sleep(2000);
  const [before, began] = [await bytesBothWays(page), performance.now()];
  await sleep(8000);
  const [after, ended] = [await bytesBothWays(page), performance.now()];
  return { what, unit: "MB an hour", ours: ((after - before) * 3.6) / (ended - began) };
}
