// Asha's page in a call, with a room, a microphone and connections that a test controls.

import { signal } from "@preact/signals";
import { writeSaved } from "../../../src/web/platform/saved.ts";
import { currentSession, Session } from "../../../src/web/voice/session.ts";
import { fakeNetwork } from "./network.ts";
import { ASHA, clientOf } from "./room.ts";

class Connection extends EventTarget {
  connectionState = "new";
  getSenders = () => [];
  addTransceiver() {}
  async setLocalDescription() {}
  close() {}
}

export function fakeCall(context) {
  const network = fakeNetwork(context);
  localStorage.clear();
  writeSaved("relays", null, "sessionStorage");
  const call = {
    pass: network.pass,
    /** Every command that reached the room. */
    commands: [],
    /** Asha's entry among the members, and the others'. */
    seat: undefined,
    others: [],
    isMutedByHost: false,
    /** The fields of the room's answer to `ice`. */
    ice: { servers: [], refresh_ms: 3_600_000 },
    /** The name of the error that asking for the microphone gives, if any. */
    deviceError: undefined,
    device: undefined,
    get session() {
      return currentSession.value;
    },
    join: () => call.session ?? Session.start(call.client),
    load() {
      call.client = clientOf(ASHA);
      call.client.admission.value = { at: "inside" };
      call.client.line = { status: signal("up"), established() {}, send: receive };
    },
    tell(notice) {
      if (call.client.line.status.value === "up") call.client.receive(notice);
    },
    publish() {
      const own = call.seat ? [{ ...call.seat, muted_by_host: call.isMutedByHost }] : [];
      const members = [...own, ...call.others].map((one) => ({ ...one, heard: one.mic }));
      call.tell({ type: "voice", members });
    },
    disconnect() {
      call.client.line.status.value = "down";
    },
    reconnect() {
      call.client.line.status.value = "up";
      call.tell({ type: "welcome", you: ASHA });
      call.publish();
    },
  };

  function receive(text) {
    const command = JSON.parse(text);
    const { type, session, mic, on } = command;
    call.commands.push(command);
    if (type === "voice_join") call.seat = { id: ASHA, session, mic: mic && !call.isMutedByHost };
    if (type === "voice_leave") call.seat = undefined;
    if (type === "voice_mic" && call.seat) call.seat.mic = on;
    if (type === "voice_mic" && on) call.isMutedByHost = false;
    if (type.startsWith("voice")) setTimeout(call.publish, 1);
    if (type === "ice") setTimeout(() => call.tell({ type, ...call.ice }), 1);
    return true;
  }

  async function getUserMedia() {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (call.deviceError) throw new DOMException("", call.deviceError);
    const device = { readyState: "live", stop: () => (device.readyState = "ended") };
    call.device = device;
    return { getAudioTracks: () => [device] };
  }

  navigator.mediaDevices = { getUserMedia };
  Object.assign(globalThis, { window: globalThis, RTCPeerConnection: Connection });
  globalThis.removeEventListener = () => {};
  context.after(() => call.session?.leave());
  call.load();
  return call;
}
