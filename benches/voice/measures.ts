// What is measured in a call of either kind.

import { setTimeout as sleep } from "node:timers/promises";
import { button, expect, openVoiceSheet } from "../../tests/voice/fixtures.ts";
import { expectHears } from "../../tests/voice/sound.ts";
import { atMost } from "../support/report.ts";

const IP_AND_UDP_HEADER_BYTES = 28;
const JOINS = 3;
const SPEECH_LEVEL = 0.02;

/** A real click first waits several frames for the button to stand still, which would be timed. */
export const tap = (page, name) => button(page, name).dispatchEvent("click");

/** Unmute ignores taps for a second after it appears, which is no part of the time. */
export async function timedUnmute(speaker, listeners) {
  await expect(button(speaker, "Unmute")).toBeEnabled();
  const pairs = listeners.map((page) => [page, speaker]);
  return timed(() => tap(speaker, "Unmute"), pairs);
}

/** Runs in the page: the date at which it next plays someone's speech. */
async function whenSpeechPlays([id, speechLevel]) {
  const [samples, meters] = [new Float32Array(512), new Map()];
  // The forwarding server passes on no level in a packet's header.
  const measure = ({ track }) => {
    window.listening ??= new AudioContext();
    if (!meters.has(track)) {
      meters.set(track, listening.createAnalyser());
      listening.createMediaStreamSource(new MediaStream([track])).connect(meters.get(track));
    }
    meters.get(track).getFloatTimeDomainData(samples);
    return Math.hypot(...samples) / Math.sqrt(samples.length);
  };
  const latestPlayed = () => {
    const audio = document.querySelector(`audio[data-person="${id}"]`);
    const isTheirs = ({ track }) => track === audio?.srcObject.getTracks()[0];
    const receiver = connections.flatMap((one) => one.getReceivers()).find(isTheirs);
    const packet = receiver?.getSynchronizationSources()[0];
    const level = packet && (packet.audioLevel ?? measure(receiver));
    return { rtpTimestamp: packet?.rtpTimestamp, level, isAudible: audio && !audio.muted };
  };
  const before = latestPlayed().rtpTimestamp;
  for (;;) {
    const { isAudible, rtpTimestamp, level } = latestPlayed();
    if (isAudible && rtpTimestamp !== before && level > speechLevel) return Date.now();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Seconds from just before a tap until the last of some `[listener, speaker]` pairs hears. */
async function timed(act, pairs) {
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
