// Real sound in Chromium: a voice for its fake microphone, and ways to tell what arrived.

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const RATE = 48_000;
const SECONDS = 6;
/** In a second of the voice below there is about 0.01 of it. */
const AUDIBLE_ENERGY = 1e-4;

/** Unbroken syllables with a wandering pitch, since noise suppression removes a steady tone. */
function writeVoice(path) {
  const wav = Buffer.alloc(44 + RATE * SECONDS * 2);
  wav.write("RIFF....WAVEfmt ");
  wav.write("data", 36);
  const header = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: RATE, 28: RATE * 2, 32: 0x100002 };
  for (const [at, value] of Object.entries(header)) wav.writeUInt32LE(value, Number(at));
  wav.writeUInt32LE(wav.length - 44, 40);
  let phase = 0;
  for (let index = 0; index < RATE * SECONDS; index++) {
    const turn = (2 * Math.PI * index) / RATE;
    phase += (2 * Math.PI * (170 + 50 * Math.sin(turn * 1.5) + 20 * Math.sin(turn * 3.5))) / RATE;
    const vowel = [1, 2, 3, 4, 6, 9].reduce((sum, n) => sum + Math.sin(n * phase) / n, 0);
    wav.writeInt16LE(Math.round(7000 * vowel * Math.abs(Math.sin(turn * 2))), 44 + index * 2);
  }
  writeFileSync(path, wav);
}

/** These launch options, with that voice at the microphone. */
export function withSound(options, folder) {
  writeVoice(`${folder}/voice.wav`);
  // Chromium heeds only the last such list, so this one repeats the others.
  const disabled = options.args.flatMap((arg) => arg.match(/(?<=^--disable-features=).*/) ?? []);
  const args = [
    ...options.args,
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${folder}/voice.wav`,
    "--allow-loopback-in-peer-connection",
    `--disable-features=${[...disabled, "WebRtcHideLocalIpsWithMdns"].join()}`,
  ];
  return { ...options, args };
}

/** Runs in the page: lists its connections and microphones, and keeps its calls on loopback. */
export function listenIn() {
  if (location.href === "about:blank") return;
  Object.assign(window, { connections: [], microphones: [], offered: [], unreachable: false });
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      connections.push(this);
    }
    async addIceCandidate(found) {
      offered.push(found.candidate);
      if (!unreachable && found.candidate.includes(" 127.0.0.1 ")) {
        await super.addIceCandidate(found);
      }
    }
  };
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    microphones.push(...stream.getTracks());
    return stream;
  };
}

/** Totals for one person's sound at a page. Energy counts only what its speaker played. */
export function arrived(page, from) {
  return page.evaluate(async (id) => {
    const track = document.querySelector(`audio[data-person="${id}"]`)?.srcObject?.getTracks()[0];
    const isTheirs = (receiver) => receiver.track === track;
    const connection = connections.find((one) => one.getReceivers().some(isTheirs));
    const stats = await connection
      ?.getReceivers()
      .find(isTheirs)
      .getStats()
      .catch(() => {});
    const all = [...(stats?.values() ?? [])];
    const inbound = all.find(({ type }) => type === "inbound-rtp");
    const transport = all.find(({ type }) => type === "transport");
    const local = stats?.get(stats.get(transport?.selectedCandidatePairId)?.localCandidateId);
    return {
      connection: connections.indexOf(connection),
      track: inbound && `${connections.indexOf(connection)}/${inbound.ssrc}`,
      energy: inbound?.totalAudioEnergy ?? 0,
      packets: inbound?.packetsReceived ?? 0,
      payloadBytes: inbound?.bytesReceived ?? 0,
      seconds: inbound?.totalSamplesDuration ?? 0,
      allBytes: transport?.bytesReceived ?? 0,
      allPackets: transport?.packetsReceived ?? 0,
      route: local && { type: local.candidateType, over: local.relayProtocol, port: local.port },
    };
  }, from.id);
}

/** How the totals grow while so many seconds of that person's channel are played. */
async function during(page, from, seconds) {
  const before = await arrived(page, from);
  let after = before;
  const played = async () => {
    after = await arrived(page, from);
    return after.seconds - before.seconds;
  };
  await expect.poll(played, { intervals: [200], timeout: 60_000 }).toBeGreaterThan(seconds);
  const growth = Object.keys(before).map((key) => [key, after[key] - before[key]]);
  return Object.fromEntries(growth);
}

/**
 * The rate of someone's speech, reckoned by packets of 40 ms so that a slow machine does not change
 * it. Every 5 s Chromium probes the line with empty packets, so this is the fullest of 3 seconds.
 */
export async function speechKilobits(page, from) {
  const rates = [];
  while (rates.length < 3) {
    const { payloadBytes, packets } = await during(page, from, 1);
    rates.push((payloadBytes * 8) / (packets * 40));
  }
  return Math.max(...rates);
}

export async function expectHears(page, from, timeout = 40_000) {
  const giveUpAt = Date.now() + timeout;
  for (let before = await arrived(page, from); Date.now() < giveUpAt; await sleep(300)) {
    const now = await arrived(page, from);
    if (now.track !== before.track) before = now;
    if (now.energy > before.energy + AUDIBLE_ENERGY) return;
  }
  throw new Error(`${page.name} does not hear ${from.name}`);
}

export async function expectAllHear(pages) {
  const others = (page) => pages.filter((other) => other !== page);
  await Promise.all(pages.flatMap((page) => others(page).map((from) => expectHears(page, from))));
}

/** A whole second with no sound: while packets keep coming if `sending`, else with none. */
export async function expectSilence(page, from, { sending }) {
  const second = async () => {
    const { energy, packets } = await during(page, from, 1);
    return { audible: energy > AUDIBLE_ENERGY / 100, sending: packets > 0 };
  };
  await expect.poll(second).toEqual({ audible: false, sending });
}

export const liveMicrophones = (page) =>
  page.evaluate(() => microphones.filter((track) => track.readyState === "live").length);

export const streamsSentBy = (page) =>
  page.evaluate(
    () =>
      connections
        .filter(({ connectionState }) => connectionState !== "closed")
        .flatMap((connection) => connection.getSenders().filter(({ track }) => track)).length,
  );
