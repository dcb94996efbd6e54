// The Worker and the forwarding server, with real packets and no browser.

import { startGame } from "../support/client.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { forwarding, ownForwarding } from "./forwarding.ts";
import { lightPhone } from "./realtime/light-phone.ts";

const test = base.extend(forwarding);
const counting = base.extend(ownForwarding);

const OFTEN = { perSecond: 50 };
const soon = (read) => expect.poll(read, { intervals: [20] });
const expectArrives = async (listener, from) => {
  const before = listener.packetsFrom(from);
  await soon(() => listener.packetsFrom(from)).toBeGreaterThan(before + 10);
};

async function lightMembers(light, count) {
  const all = [];
  while (all.length < count) all.push(await light(`Guest ${all.length}`));
  return all;
}

/** Nothing more comes, in the time that another listener gets ten packets of the host's. */
async function expectStops(listener, from, [witness, host]) {
  const arriving = async () => {
    const before = listener.packetsFrom(from);
    await expectArrives(witness, host);
    return listener.packetsFrom(from) - before;
  };
  await soon(arriving).toBe(0);
}

test("the server stops the sound of the muted, the hushed and the removed", async ({
  light,
  realtime,
  server,
  room,
}) => {
  const members = await lightMembers(light, 5);
  const [host, player, muted, hushed, removed] = members;
  for (const member of members) await member.speak(OFTEN);
  for (const member of [player, removed]) await member.listen();
  for (const from of [muted, hushed, removed]) await expectArrives(player, from);
  await expectArrives(removed, host);
  await server.evict(room.code);

  const witness = [player, host];
  host.client.send({ type: "mute", person: muted.id });
  await expectStops(player, muted, witness);
  host.client.send({ type: "remove", person: removed.id });
  await expectStops(player, removed, witness);
  await expectStops(removed, host, witness);
  await expectArrives(player, hushed);
  host.client.send({ type: "settings", quiet: true });
  await startGame(host.client, player.client);
  await expectStops(player, hushed, witness);

  expect(realtime.calls.flatMap(({ errors }) => errors)).toEqual([]);
  const told = JSON.stringify([members.map(({ client }) => client.messages), server.logs]);
  for (const secret of [realtime.vars.SFU_APP_SECRET, ...realtime.sessions().map(({ id }) => id)]) {
    expect(told).not.toContain(secret);
  }
});

const FAULTS = {
  "refuses the secret": { status: 401, errorCode: "unauthorized" },
  "rejects every track": { route: "tracks/new", status: 400, errorCode: "invalid_params" },
  "puts an error inside a 200": { route: "tracks/new", trackError: "internal_error" },
  "loses its answers": { route: "tracks/new", loseAnswer: true },
  hangs: { hang: true },
};

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`when the server ${what}, voice goes direct and the game does not wait`, async ({
    light,
    realtime,
  }) => {
    const players = [(await light("Safed")).client, (await light("Kaala")).client];
    await startGame(...players);
    realtime.fail(fault);
    const phone = await lightPhone();
    for (const player of players) {
      player.send({ type: "voice_mic", on: true });
      player.send({ type: "feed_offer", attempt: 1, sdp: phone.offer().sdp });
    }
    phone.close();
    const [safed, kaala] = players;
    await kaala.move("f5");
    if (fault.hang) expect(kaala.messages.map(({ type }) => type)).not.toContain("session_ended");
    await safed.until(() => !safed.voice.forwarded);
    expect(safed.voice.members.map(({ mic }) => mic)).toEqual([true, true]);
  });
}

counting(
  "a cut is tried until it holds, and a page that has gone is no error",
  async ({ light, realtime, server }) => {
    const [host, witness, removed, gone] = await lightMembers(light, 4);
    await host.speak(OFTEN);
    for (const member of [witness, removed, gone]) await member.listen();
    await expectArrives(removed, host);
    realtime.kill(realtime.sessions().at(-1).id);
    gone.client.send({ type: "voice_leave" });
    await soon(() => realtime.calls.at(-1).status).toBe(410);

    realtime.fail({ route: "tracks/close", status: 429, errorCode: "rate_limited", times: 1 });
    realtime.fail({ route: "tracks/close", status: 503, times: 1 });
    realtime.fail({ route: "tracks/close", trackError: "internal_error", times: 1 });
    host.client.send({ type: "remove", person: removed.id });
    await expectStops(removed, host, [witness, host]);
    const errors = () => server.logs.join().match(/status \d+: \w+/g);
    await soon(errors).toEqual([
      "status 429: rate_limited",
      "status 503: internal_error",
      "status 200: internal_error",
    ]);
  },
);

test("a track's error is no outage, however many listeners meet it", async ({
  light,
  realtime,
  server,
}) => {
  const [asha, ravi, ...listeners] = await lightMembers(light, 5);
  await asha.speak(OFTEN);
  await listeners[0].listen();
  await ravi.speak(OFTEN);
  for (const trackError of ["retryable_transient_error", "internal_error"]) {
    const heal = realtime.fail({ route: "tracks/new", trackError });
    for (const listener of listeners) await listener.listen();
    heal();
  }
  for (const listener of listeners) await listener.listen();
  for (const listener of listeners) await expectArrives(listener, ravi);
  await expect.poll(() => server.logs.join()).toContain("status 200: internal_error");
  expect(server.logs.join()).not.toContain("retryable_transient_error");
});

counting(
  "the room never has a seventh request waiting, and a cut goes before a crowd",
  async ({ light, realtime }) => {
    const [host, muted, ...crowd] = await lightMembers(light, 22);
    for (const member of [host, muted]) await member.speak({ perSecond: 5 });
    // Six at a time, the last session would open well after its three seconds.
    const opened = () => realtime.calls.filter(({ route }) => route === "sessions/new");
    realtime.calls.length = 0;
    realtime.fail({ route: "sessions/new", delayMs: 1000 });
    const listening = Promise.all(crowd.map((member) => member.listen()));
    await soon(() => opened().length).toBeGreaterThan(0);
    host.client.send({ type: "mute", person: muted.id });
    await listening;
    await expectArrives(crowd.at(-1), host);
    expect(realtime.calls.filter(({ wasHeldBack }) => wasHeldBack)).toEqual([]);
    const cut = realtime.calls.find(({ route }) => route === "tracks/close");
    expect(cut.at).toBeLessThan(opened().at(-1).at);
  },
);

test("the kind of voice can be asked for", async ({ server }) => {
  const answer = await fetch(`${server.url}/api/voice`);
  expect(await answer.json()).toEqual({ calls: "forwarded", relay: false });
});
