// One connection to a forwarding server, as a phone would make it but with no browser, so that a
// hundred fit on a small machine. It counts packets by their headers and decodes no sound.

import { randomInt } from "node:crypto";
import { once } from "node:events";
import { RtpHeader } from "werift";
import { OPUS, readSdp, sends, writeSdp } from "./sdp.ts";
import { LOOPBACK, Transport } from "./transport.ts";

/** A whole Opus frame: 20 ms of silence. */
const SILENCE = Buffer.from([0xf8, 0xff, 0xfe]);
const SAMPLES_PER_MS = 48;
const SSRC_OFFSET = 8;

class LightPhone {
  /** Packets so far, by mid. */
  received = {};
  #lastPackets = {};
  #transport;
  #mayLeaveLoopback;
  #microphone = { ...OPUS, mid: "0", direction: "sendonly", ssrc: randomInt(1, 2 ** 32) };
  #incoming = new Map();
  #sequenceNumber = 0;
  #version = 0;
  #talking;

  constructor(transport, mayLeaveLoopback) {
    this.#transport = transport;
    this.#mayLeaveLoopback = mayLeaveLoopback;
    transport.on("rtp", (data) => this.#count(data));
    transport.on("closed", () => this.hush());
  }

  /** An offer, with no candidates, of one microphone on mid "0". */
  offer(direction = "sendonly") {
    return this.#describe("offer", [{ ...this.#microphone, direction }], "actpass");
  }

  /** Takes the answer to `offer`, and starts to connect. */
  accept({ sdp }) {
    const answer = readSdp(sdp);
    this.#dial(answer, answer.setup === "active" ? "server" : "client");
  }

  /** Answers the server's offer of tracks, and starts to connect. */
  answer({ sdp }) {
    const offer = readSdp(sdp);
    for (const section of offer.sections.filter(sends)) {
      this.#incoming.set(section.ssrc, section);
      this.received[section.mid] ??= 0;
    }
    this.#dial(offer, "client");
    const reply = (one) => ({ ...one, direction: sends(one) ? "recvonly" : "inactive" });
    return this.#describe("answer", offer.sections.map(reply), "active");
  }

  async connected(timeout = 20_000) {
    if (this.#transport.connected) return;
    await once(this.#transport, "connected", { signal: AbortSignal.timeout(timeout) });
  }

  /** Sends packets, from when it is connected until `hush`. `bytes` pads each to a real size. */
  talk({ perSecond = 5, bytes = SILENCE.length } = {}) {
    const { ssrc, payloadType } = this.#microphone;
    const payload = Buffer.concat([SILENCE], bytes);
    const send = () => {
      const sequenceNumber = ++this.#sequenceNumber % 2 ** 16;
      const timestamp = (Date.now() * SAMPLES_PER_MS) % 2 ** 32;
      const header = new RtpHeader({ ssrc, payloadType, sequenceNumber, timestamp });
      this.#transport.sendRtp(header, payload);
    };
    this.hush();
    this.#talking = setInterval(send, 1000 / perSecond);
  }

  /** The size of the last packet on a mid, by which speakers can be told apart. */
  bytesOf(mid) {
    return this.#transport.decrypt(this.#lastPackets[mid]).payload.length;
  }

  hush() {
    clearInterval(this.#talking);
  }

  /** Goes without a word, as a phone that has lost its signal does. */
  close() {
    this.#transport.close();
  }

  #describe(type, sections, setup) {
    return { type, sdp: writeSdp(this.#transport, sections, { version: ++this.#version, setup }) };
  }

  #dial(remote, dtlsRole) {
    if (!this.#mayLeaveLoopback && remote.candidate?.address !== LOOPBACK) {
      throw new Error("The server's candidate is not on loopback");
    }
    this.#transport.dial(remote, dtlsRole);
  }

  /** Parsing each whole header would be a large part of a hundred phones' work. */
  #count(packet) {
    const section = this.#incoming.get(packet.readUInt32BE(SSRC_OFFSET));
    if (!section) return;
    this.received[section.mid]++;
    this.#lastPackets[section.mid] = packet;
  }
}

/** A phone that both sends and receives on separate sessions is two of these. */
export async function lightPhone({ mayLeaveLoopback = false } = {}) {
  const transport = await Transport.open(mayLeaveLoopback ? "0.0.0.0" : LOOPBACK);
  return new LightPhone(transport, mayLeaveLoopback);
}
