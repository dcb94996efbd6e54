// Playwright fixtures for calling a forwarding server with light phones, and no room.

import { test as base, expect } from "../../support/fixtures.ts";
import { realtimeApi } from "./api.ts";
import { lightPhone } from "./light-phone.ts";
import { startRealtime } from "./server.ts";

export const test = base.extend({
  times: [{ waitMs: 500 }, { option: true }],
  realtime: async ({ times }, use) => {
    const realtime = await startRealtime(times);
    await use(realtime);
    realtime.stop();
  },
  api: ({ realtime }, use) => use(realtimeApi(realtime.vars)),
  /** `await caller()` is a light phone and the `sessionId` of its new session. */
  caller: async ({ api, realtime }, use) => {
    const phones = [];
    await use(async () => {
      const phone = await lightPhone({ mayLeaveLoopback: realtime.isReal });
      phones.push(phone);
      const { status, sessionId } = await api.newSession();
      expect(status).toBe(201);
      return Object.assign(phone, { sessionId });
    });
    for (const phone of phones) phone.close();
  },
  /** `await speaker()` is a connected caller that has published `trackName`, and is talking. */
  speaker: ({ api, caller }, use) =>
    use(async ({ silent = false, bytes } = {}) => {
      const phone = Object.assign(await caller(), { trackName: "microphone" });
      const answer = await api.publish(phone.sessionId, phone.offer(), phone.trackName);
      expect(answer).toMatchObject({ status: 200, sessionDescription: { type: "answer" } });
      expect(errorsIn(answer)).toEqual([undefined]);
      phone.accept(answer.sessionDescription);
      if (!silent) phone.talk({ perSecond: 50, bytes });
      await phone.connected();
      return phone;
    }),
  /** `await listen(phone, ...speakers)` subscribes, waits for their packets, and gives their mids. */
  listen: ({ api }, use) =>
    use(async (phone, ...speakers) => {
      const offer = await api.subscribe(phone.sessionId, speakers);
      expect(offer).toMatchObject({ status: 200, requiresImmediateRenegotiation: true });
      expect(errorsIn(offer)).toEqual(speakers.map(() => undefined));
      const answer = phone.answer(offer.sessionDescription);
      expect((await api.renegotiate(phone.sessionId, answer)).status).toBe(200);
      const midOf = ({ sessionId }) => offer.tracks.find((one) => one.sessionId === sessionId).mid;
      const mids = speakers.map(midOf);
      for (const mid of mids) await morePackets(phone, mid);
      return mids;
    }),
});

export const errorsIn = ({ tracks }) => tracks.map(({ errorCode }) => errorCode);

export async function morePackets(phone, mid, count = 1) {
  const wanted = phone.received[mid] + count;
  await expect.poll(() => phone.received[mid], { intervals: [20] }).toBeGreaterThanOrEqual(wanted);
}

/** Waits until `mid` gets nothing in the time that it takes `stillOn` to get ten packets. */
export async function expectCut(phone, mid, stillOn) {
  const arrivedMeanwhile = async () => {
    const before = phone.received[mid];
    await morePackets(phone, stillOn, 10);
    return phone.received[mid] - before;
  };
  await expect.poll(arrivedMeanwhile, { intervals: [0], timeout: 5000 }).toBe(0);
}
