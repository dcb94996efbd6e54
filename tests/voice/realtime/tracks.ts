// A track that a session sends to the server, and a copy of it that another session is sent.

import { randomInt } from "node:crypto";
import { RtpHeader } from "werift";
import { OPUS } from "./sdp.ts";

export class Publication {
  location = "local";
  closed = false;
  received = 0;
  forwarded = 0;
  lastPacketAt = Date.now();
  subscriptions = new Set();

  constructor(trackName, section) {
    Object.assign(this, { trackName, section, mid: section.mid });
  }

  get active() {
    return !this.closed;
  }

  receive({ header, payload }, isForwarded) {
    this.received++;
    this.lastPacketAt = Date.now();
    if (!isForwarded) return;
    for (const subscription of this.subscriptions) {
      if (subscription.send(header, payload)) this.forwarded++;
    }
  }

  close() {
    this.closed = true;
  }
}

export class Subscription {
  location = "remote";
  closed = false;
  forwarded = 0;
  /** The subscriber's answer for this track. Nothing is sent before it. */
  accepted = null;
  #publication;
  #transport;

  constructor({ sessionId, trackName }, mid, publication, transport) {
    const section = { ...OPUS, mid, direction: "sendonly", ssrc: randomInt(1, 2 ** 32) };
    Object.assign(this, { sessionId, trackName, mid, section });
    this.#publication = publication;
    this.#transport = transport;
    publication.subscriptions.add(this);
  }

  get active() {
    return !this.closed && this.#publication.active;
  }

  send({ marker, sequenceNumber, timestamp }, payload) {
    if (!this.accepted || !this.#transport.connected) return false;
    const { payloadType } = this.accepted;
    const { ssrc } = this.section;
    const header = { marker, sequenceNumber, timestamp, payloadType, ssrc };
    this.#transport.sendRtp(new RtpHeader(header), payload);
    this.forwarded++;
    return true;
  }

  close() {
    this.closed = true;
    this.#publication.subscriptions.delete(this);
  }
}
