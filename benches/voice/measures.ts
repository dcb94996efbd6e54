// What is measured in a call of either kind.

import { setTimeout as sleep } from "node:timers/promises";
import { button, openVoiceSheet } from "../../tests/voice/fixtures.ts";
import { expectHears } from "../../tests/voice/sound.ts";
import { atMost } from "../support/report.ts";

const IP_AND_UDP_HEADER_BYTES = 28;
const JOINS = 3;

/** A real click first waits several frames for the button to stand still, which would be timed. */
export const tap = (page, name) => button(page, name).dispatchEvent("click");

/** Seconds from just before a tap until the last of some sounds has been played. */
export async function timed(act, listen) {
  const began = performance.now();
  await act();
  await Promise.all(listen());
  return (performance.now() - began) / 1000;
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
    const listen = () => speakers.map((from) => expectHears(newcomer, from));
    seconds.push(await timed(() => tap(newcomer, "Join voice"), listen));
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
