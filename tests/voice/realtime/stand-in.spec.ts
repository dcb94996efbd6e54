// The stand-in's strictness and its faults, where it would be rude to try the real service.

import { expect } from "@playwright/test";
import { errorsIn, test } from "./setup.ts";

const refusal = ({ status, errorCode }) => `${status} ${errorCode}`;

test("a request of the wrong shape is refused", async ({ api, caller }) => {
  const phone = await caller();
  const remote = { location: "remote", sessionId: "other", trackName: "microphone" };
  const local = { location: "local", mid: "0", trackName: "microphone" };
  const offering = (...tracks) => ({ tracks, sessionDescription: phone.offer() });
  const answer = { ...phone.offer(), type: "answer" };
  const garbled = { type: "offer", sdp: "hello" };
  const [DECODING, PARAMS] = ["400 decoding_error", "400 invalid_params"];
  const DESCRIPTION = "406 invalid_session_description";
  for (const [route, body, expected] of [
    ["tracks/new", { tracks: remote }, DECODING],
    ["tracks/new", { tracks: [{ ...remote, track_name: "microphone" }] }, DECODING],
    ["tracks/new", { tracks: [remote], sessionDescription: null }, DECODING],
    ["tracks/new", offering({ ...local, mid: 0 }), DECODING],
    ["tracks/new", { tracks: [] }, PARAMS],
    ["tracks/new", { tracks: Array(65).fill(remote) }, PARAMS],
    ["tracks/new", offering(local, remote), PARAMS],
    ["tracks/new", offering({ ...local, mid: "7" }), DESCRIPTION],
    ["tracks/new", { tracks: [local], sessionDescription: garbled }, DESCRIPTION],
    ["renegotiate", { sessionDescription: answer }, DESCRIPTION],
    ["tracks/close", { tracks: [{ mid: "0" }] }, PARAMS],
  ]) {
    const method = route === "tracks/new" ? "POST" : "PUT";
    const answered = await api.call(method, `${phone.sessionId}/${route}`, body);
    expect(refusal(answered), JSON.stringify(body)).toBe(expected);
  }
  expect(refusal(await api.call("POST", "new", {}))).toBe(PARAMS);
  expect((await api.subscribe(phone.sessionId, Array(64).fill(remote))).status).toBe(200);
});

test("a session takes one change at a time, and 50 calls a second", async ({ api, speaker }) => {
  const { sessionId, trackName } = await speaker({ silent: true });
  const change = () => api.subscribe(sessionId, [{ sessionId, trackName }]);
  const both = await Promise.all([change(), change()]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 406]);

  const burst = () => Promise.all(Array.from({ length: 60 }, () => api.state(sessionId)));
  await expect.poll(async () => (await burst()).map(({ status }) => status)).toContain(429);
});

test("a seventh request is held back until one of six has ended", async ({ api, realtime }) => {
  realtime.fail({ delayMs: 1000, times: 6 });
  await Promise.all(Array.from({ length: 7 }, api.newSession));
  expect(realtime.calls.map(({ wasHeldBack }) => wasHeldBack).indexOf(true)).toBe(6);
});

test("a close with an offer is answered", async ({ api, speaker }) => {
  const phone = await speaker();
  const body = { tracks: [{ mid: "0" }], sessionDescription: phone.offer("inactive") };
  const closed = await api.call("PUT", `${phone.sessionId}/tracks/close`, body);
  expect(closed.sessionDescription.sdp).toContain("a=inactive");
  expect((await api.state(phone.sessionId)).tracks).toMatchObject([{ status: "inactive" }]);
});

test.describe(() => {
  test.use({ times: { waitMs: 100, outliveMs: 1500 } });

  test("a session that does not connect is too early, and then gone", async ({ api, caller }) => {
    const phone = Object.assign(await caller(), { trackName: "microphone" });
    await api.publish(phone.sessionId, phone.offer(), phone.trackName);
    const next = async () => refusal(await api.subscribe(phone.sessionId, [phone]));
    expect(await next()).toBe("425 session_error");
    await expect.poll(next, { intervals: [100] }).toBe("410 session_error");
  });
});

test("faults strike the calls that they name", async ({ realtime, api, speaker, caller }) => {
  const [talker, { sessionId }, other] = await Promise.all([speaker(), caller(), caller()]);
  realtime.fail({ route: "session", status: 503, times: 1 });
  realtime.fail({ route: "tracks/new", trackError: "empty_track_error" });
  const failed = await api.subscribe(other.sessionId, [talker]);
  expect(errorsIn(failed)).toEqual(["empty_track_error"]);
  expect(failed.sessionDescription.type).toBe("offer");
  expect((await api.state(sessionId)).status).toBe(503);
  expect((await api.state(sessionId)).status).toBe(200);

  realtime.heal();
  realtime.fail({ session: sessionId, loseAnswer: true });
  await expect(api.subscribe(sessionId, [talker])).rejects.toThrow();
  const session = realtime.sessions().find(({ id }) => id === sessionId);
  expect(session).toMatchObject({ offerUnanswered: true, tracks: [{ forwarded: 0 }] });

  realtime.fail({ route: "tracks/close", hang: true });
  api.forceClose(talker.sessionId, ["0"]).catch(() => {});
  await expect.poll(() => realtime.calls.at(-1)).toMatchObject({ route: "tracks/close" });
  expect((await api.state(talker.sessionId)).tracks).toMatchObject([{ status: "active" }]);
  expect(realtime.calls.at(-2).status).toBeNull();
});
