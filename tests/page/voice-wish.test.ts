// A microphone opens only on a tap that says so, whatever else happens and in whatever order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { saveChoices } from "../../src/web/voice/choices.ts";
import { fakeCall } from "./support/call.ts";

const SEEDS = 40;
const EVENTS_A_SEED = 60;
const SAY_TALK = ["unmute", "useMic", "fixMic"];

/** Each is given the call and the person, whose `agrees` is their latest word on being heard. */
const EVENTS = {
  join: (call) => call.join(),
  async tap(call, person) {
    await call.pass(1100);
    const action = call.session?.mainAction.value;
    // Fix mic mends a microphone that should be on. It does not say "unmute".
    if (action === "fixMic") assert.ok(person.agrees, "Fix mic is offered to someone muted");
    if (SAY_TALK.includes(action)) person.agrees = true;
    if (action === "mute") person.agrees = false;
    if (action) call.session.tap(action);
  },
  async doubleTap(call, person) {
    await EVENTS.tap(call, person);
    await call.pass(400);
    const action = call.session?.mainAction.value;
    if (action === "mute") person.agrees = false;
    if (action) call.session.tap(action);
  },
  sameRoom(call, person) {
    if (!call.session) return;
    person.agrees = false;
    call.session.setSameRoom(true);
  },
  leave: (call) => call.session?.leave(),
  reload(call) {
    call.session?.leave();
    call.load();
  },
  hostMutes(call, person) {
    if (!call.session?.seat.value || !call.seat?.mic || !isOnline(call)) return;
    [person.agrees, call.seat.mic, call.isMutedByHost] = [false, false, true];
    call.publish();
  },
  givesWay(call, person) {
    if (!call.session || !call.seat?.mic || !isOnline(call)) return;
    [person.agrees, call.seat.mic] = [false, false];
    call.tell({ type: "mic_gave_way" });
  },
  mutesInAnotherTab(call, person) {
    call.disconnect();
    [person.agrees, call.seat] = [false, undefined];
    saveChoices(call.client.code, { muted: true });
    call.reconnect();
  },
  disconnect: (call) => call.disconnect(),
  reconnect: (call) => call.reconnect(),
  deviceEnds: (call) => call.device?.stop(),
  deviceIsBorrowed({ device }) {
    if (device) device.muted = !device.muted;
  },
  permissionChanges: (call) => (call.deviceError = call.deviceError ? "" : "NotAllowedError"),
};

const isOnline = (call) => call.client.line.status.value === "up";
const opens = ({ type, on, mic }) => (type === "voice_mic" && on) || (type === "voice_join" && mic);

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nobody is heard unless they asked to be, seed ${seed}`, async (context) => {
    const call = fakeCall(context);
    const names = [...Object.keys(EVENTS), "join", "join", "tap", "tap", "reconnect"];
    // A first Join voice says so.
    const [person, story] = [{ agrees: true }, []];
    let [random, wasHeard] = [seed * 7919, false];
    while (story.length < EVENTS_A_SEED || !wasHeard) {
      random = (random * 48_271) % 2_147_483_647;
      story.push(names[random % names.length]);
      assert.ok(story.length < 20 * EVENTS_A_SEED, "the microphone never opened");
      await EVENTS[story.at(-1)](call, person);
      await call.pass(200);
      if (call.session?.microphone.trouble.value) person.agrees = false;
      const isOpen = Boolean(call.session?.micOn.value);
      assert.ok(person.agrees || !isOpen, story.join());
      const told = call.commands.splice(0).findLast(({ type }) => type.startsWith("voice"));
      assert.ok(person.agrees || !told || !opens(told), story.join());
      wasHeard ||= isOpen;
    }
  });
}
