// Real calls between pages in one Chromium. These figures stand in docs/voice.md.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { button, enterListening, openVoiceSheet } from "../../tests/voice/fixtures.ts";
import { arrived, expectAllHear, expectHears, soundFlags } from "../../tests/voice/sound.ts";
import { launchOptions, viewport } from "../support/phone.ts";
import { atMost, progress } from "../support/report.ts";
import { start, UNHURRIED } from "../support/servers.ts";

const IP_AND_UDP_HEADER_BYTES = 28;
const JOINS = 3;

/** A real click first waits several frames for the button to stand still, which would be timed. */
const tap = (page, name) => button(page, name).dispatchEvent("click");
const joinVoice = (page) => tap(page, "Join voice");

async function bytesASecond(state, [page, from]) {
  await sleep(2000);
  const [before, began] = [await arrived(page, from), performance.now()];
  await sleep(8000);
  const [after, ended] = [await arrived(page, from), performance.now()];
  const headers = (after.allPackets - before.allPackets) * IP_AND_UDP_HEADER_BYTES;
  const row = (what, bytes) => ({ what, unit: "B/s", ours: (bytes * 1000) / (ended - began) });
  return [
    row(`A stream, ${state}`, after.allBytes - before.allBytes + headers),
    row("Of which sound", after.payloadBytes - before.payloadBytes),
  ];
}

/** Seconds from just before a tap until the last of some sounds has arrived. */
async function timed(act, listen) {
  const began = performance.now();
  await act();
  await Promise.all(listen());
  return (performance.now() - began) / 1000;
}

async function joining(pages, person) {
  const seconds = [];
  while (seconds.length < JOINS) {
    progress("joining", seconds.length, JOINS);
    const fourth = await person("Fourth");
    const listen = () => pages.map((from) => expectHears(fourth, from));
    seconds.push(await timed(() => joinVoice(fourth), listen));
    await openVoiceSheet(fourth);
    await tap(fourth, "Leave voice");
    await fourth.context().close();
  }
  return atMost(`Joining three who speak, slowest of ${JOINS}`, Math.max(...seconds), 3, "s");
}

async function takingTurns(pages, person) {
  for (const page of pages) await tap(page, "Mute");
  while (pages.length < 8) {
    progress("gathering eight", pages.length, 8);
    const page = await person(`Number ${pages.length + 1}`);
    await joinVoice(page);
    await Promise.all(pages.map((other) => expectHears(other, page)));
    await tap(page, "Mute");
    pages.push(page);
  }
  const seconds = [];
  for (const speaker of pages) {
    const others = pages.filter((page) => page !== speaker);
    const listen = () => others.map((page) => expectHears(page, speaker));
    seconds.push(await timed(() => tap(speaker, "Unmute"), listen));
    await tap(speaker, "Mute");
  }
  return { what: "Unmuting to seven others, slowest of 8", unit: "s", ours: Math.max(...seconds) };
}

async function measure(person) {
  const pages = [await person("One"), await person("Two")];
  for (const page of pages) await joinVoice(page);
  await expectAllHear(pages);
  const speaking = await bytesASecond("speaking", pages);
  for (const page of pages) await tap(page, "Mute");
  const muted = await bytesASecond("muted", pages);
  for (const page of pages) await tap(page, "Unmute");

  pages.push(await person("Three"));
  await joinVoice(pages[2]);
  await expectAllHear(pages);
  return [...speaking, ...muted, await joining(pages, person), await takingTurns(pages, person)];
}

export async function voice() {
  const folder = mkdtempSync(`${tmpdir()}/palat-do-`);
  const args = [...launchOptions.args, ...soundFlags(folder)];
  const browser = await chromium.launch({ ...launchOptions, args });
  const server = await start.ours(UNHURRIED);
  const room = await server.makeRoom();
  const options = { viewport, permissions: ["microphone"], serviceWorkers: "block" };
  const rows = await measure(async (name) =>
    enterListening(await (await browser.newContext(options)).newPage(), room, name),
  );
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
  return rows;
}
