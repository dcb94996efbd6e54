// What the room relies on the forwarding server to do. This runs against the stand-in, unless
// `npm run test:realtime` asks for the real service.

import { expect } from "@playwright/test";
import { realtimeApi } from "./api.ts";
import { DOCUMENTED_TIMES } from "./server.ts";
import { test as againstStandIn, errorsIn, expectCut, morePackets } from "./setup.ts";

const { REALTIME_CONTRACT, SFU_APP_ID, SFU_APP_SECRET } = process.env;
const isReal = REALTIME_CONTRACT === "real";
const vars = { SFU_APP_ID, SFU_APP_SECRET, SFU_API_URL: "https://rtc.live.cloudflare.com" };
const test = isReal ? againstStandIn.extend({ realtime: { vars, isReal } }) : againstStandIn;
const silentMs = isReal ? DOCUMENTED_TIMES.silentMs : 2000;

const NO_SOUND_YET = expect.stringMatching(/^(not_found|empty)_track_error$/);

test("a wrong secret is refused", async ({ realtime }) => {
  const stranger = realtimeApi({ ...realtime.vars, SFU_APP_SECRET: "0".repeat(64) });
  expect(await stranger.newSession()).toMatchObject({ status: 401, errorCode: "unauthorized" });
});

test("with no candidates from the phones, each speaker's packets arrive on their mid", async ({
  speaker,
  caller,
  listen,
  api,
}) => {
  const speakers = await Promise.all([speaker({ bytes: 20 }), speaker({ bytes: 90 })]);
  expect(speakers[0].offer().sdp).not.toContain("candidate");
  const listener = await caller();
  const mids = await listen(listener, ...speakers);
  expect(mids.map((mid) => listener.bytesOf(mid))).toEqual([20, 90]);
  const { tracks } = await api.state(listener.sessionId);
  const listed = { location: "remote", sessionId: speakers[0].sessionId, status: "active" };
  expect(tracks.find(({ mid }) => mid === mids[0])).toMatchObject(listed);
});

test("a forced close of a speaker's track stops it for listeners, new ones too", async ({
  speaker,
  caller,
  listen,
  api,
}) => {
  const [muted, other, listener] = await Promise.all([speaker(), speaker(), caller()]);
  const [mutedMid, otherMid] = await listen(listener, muted, other);
  const closed = await api.forceClose(muted.sessionId, ["0"]);
  expect([closed.status, errorsIn(closed)]).toEqual([200, [undefined]]);
  expect(closed.requiresImmediateRenegotiation).toBeFalsy();
  await expectCut(listener, mutedMid, otherMid);

  const late = await api.subscribe((await caller()).sessionId, [muted]);
  expect([late.status, errorsIn(late)]).toEqual([200, [NO_SOUND_YET]]);
});

test("a listener drops a track by force and adds another, while the rest play on", async ({
  speaker,
  caller,
  listen,
  api,
}) => {
  const [dropped, kept, added] = await Promise.all([speaker(), speaker(), speaker()]);
  const listener = await caller();
  const [droppedMid, keptMid] = await listen(listener, dropped, kept);
  expect(errorsIn(await api.forceClose(listener.sessionId, [droppedMid]))).toEqual([undefined]);
  await expectCut(listener, droppedMid, keptMid);
  const again = await api.forceClose(listener.sessionId, [droppedMid]);
  expect([again.status, errorsIn(again)]).toEqual([200, ["close_track_error"]]);

  await listen(listener, added);
  await morePackets(listener, keptMid);
});

test("one track fails inside a 200, and the others are offered", async ({
  speaker,
  caller,
  api,
}) => {
  const [real, listener] = await Promise.all([speaker(), caller()]);
  const offer = await api.subscribe(listener.sessionId, [real, { ...real, trackName: "unknown" }]);
  const resultOf = (name) => offer.tracks.find(({ trackName }) => trackName === name);
  expect([offer.status, resultOf("unknown").errorCode]).toEqual([200, "not_found_track_error"]);
  await api.renegotiate(listener.sessionId, listener.answer(offer.sessionDescription));
  await morePackets(listener, resultOf(real.trackName).mid);
});

test("a subscription fails before the first packet, and works after it", async ({
  speaker,
  caller,
  listen,
  api,
}) => {
  const quiet = await speaker({ silent: true });
  const early = await api.subscribe((await caller()).sessionId, [quiet]);
  quiet.talk({ perSecond: 50 });
  expect([early.status, errorsIn(early)]).toEqual([200, [NO_SOUND_YET]]);
  await listen(await caller(), quiet);
});

test("while an offer is unanswered a change is refused, and the answer is still taken", async ({
  speaker,
  caller,
  api,
}) => {
  const [first, second, listener] = await Promise.all([speaker(), speaker(), caller()]);
  const offer = await api.subscribe(listener.sessionId, [first]);
  // The documentation allows either, since the session is also not connected yet.
  expect([406, 425]).toContain((await api.subscribe(listener.sessionId, [second])).status);
  const answer = listener.answer(offer.sessionDescription);
  expect((await api.renegotiate(listener.sessionId, answer)).status).toBe(200);
  await morePackets(listener, offer.tracks[0].mid);

  expect((await api.subscribe(listener.sessionId, [second])).status).toBe(200);
  expect((await api.subscribe(listener.sessionId, [first])).status).toBe(406);
});

test("every track that a session lists can be cut, even while an offer is unanswered", async ({
  speaker,
  caller,
  listen,
  api,
}) => {
  const [heard, kept, offered] = await Promise.all([speaker(), speaker(), speaker()]);
  const listener = await caller();
  const [heardMid, keptMid] = await listen(listener, heard, kept);
  const offer = await api.subscribe(listener.sessionId, [offered]);
  const openMids = async () => {
    const { tracks = [] } = await api.state(listener.sessionId);
    return tracks.filter(({ status }) => status !== "inactive").map(({ mid }) => mid);
  };
  const cut = (await openMids()).filter((mid) => mid !== keptMid);
  expect(cut.sort()).toEqual([heardMid, offer.tracks[0].mid].sort());
  expect(errorsIn(await api.forceClose(listener.sessionId, cut))).toEqual([undefined, undefined]);
  await expectCut(listener, heardMid, keptMid);
  expect(await openMids()).toEqual([keptMid]);
});

test.describe(() => {
  test.use({ times: { silentMs } });

  test("a track with no packets is deleted, and one with a few is kept", async ({
    speaker,
    caller,
    listen,
    api,
  }) => {
    const [stopped, slow, listener] = await Promise.all([speaker(), speaker(), caller()]);
    const [, slowMid] = await listen(listener, stopped, slow);
    slow.talk({ perSecond: 2.5 });
    stopped.hush();
    const isActive = async () =>
      (await api.state(stopped.sessionId)).tracks?.[0]?.status === "active";
    expect(await isActive()).toBe(true);
    await expect.poll(isActive, { intervals: [250], timeout: silentMs + 30_000 }).toBe(false);
    await morePackets(listener, slowMid);
    const late = await api.subscribe((await caller()).sessionId, [stopped]);
    expect([late.status, errorsIn(late)]).toEqual([200, [NO_SOUND_YET]]);
  });
});
