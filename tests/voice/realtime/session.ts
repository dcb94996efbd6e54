// One session: its connection, its tracks, and the order of its offers and answers.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { invalidDescription, notStoodInFor, parseOrRefuse, Refusal } from "./requests.ts";
import { readSdp, receives, sends, writeSdp } from "./sdp.ts";
import { Publication, Subscription } from "./tracks.ts";

const CALLS_PER_SECOND = 50;

const trackError = (errorCode, errorDescription) => ({ errorCode, errorDescription });

export class Session {
  id = randomBytes(16).toString("hex");
  /** By mid. Closed tracks stay listed, and a mid is never used again. */
  tracks = new Map();
  offerUnanswered = false;
  #sections = [];
  #version = 0;
  #changing = false;
  #callTimes = [];
  #times;

  constructor(transport, times, carriesSound) {
    this.transport = transport;
    this.#times = times;
    transport.on("rtp", (data) => {
      const ssrc = data.readUInt32BE(8);
      const publication = this.#publications().find(({ section }) => section.ssrc === ssrc);
      publication?.receive(transport.decrypt(data), carriesSound());
    });
    transport.on("closed", () => {
      for (const track of this.tracks.values()) track.close();
    });
  }

  expire(now) {
    if (now - this.transport.lastHeardAt > this.#times.outliveMs) this.transport.close();
    for (const publication of this.#publications()) {
      if (now - publication.lastPacketAt > this.#times.silentMs) publication.close();
    }
  }

  countCall(now) {
    this.#callTimes = [...this.#callTimes.filter((at) => now - at < 1000), now];
    if (this.#callTimes.length > CALLS_PER_SECOND) {
      throw new Refusal(429, "rate_limited", `Over ${CALLS_PER_SECOND} calls a second`);
    }
  }

  /** A change takes a moment, so that two sent together do overlap. */
  async change(work) {
    if (this.#changing) throw invalidDescription("Another change is under way");
    this.#changing = true;
    try {
      await sleep(this.#times.changeMs);
      return await work();
    } finally {
      this.#changing = false;
    }
  }

  async publish({ sessionDescription, tracks }, injected) {
    await this.#readyToNegotiate();
    const offer = this.#read(sessionDescription);
    const sections = tracks.map(({ mid }) => offer.sections.find((one) => one.mid === mid));
    if (!sections.every((one) => one && sends(one) && one.ssrc && !this.tracks.has(one.mid))) {
      throw invalidDescription("A track's mid is not a new section that sends");
    }
    const results = tracks.map((track, index) => {
      const { mid, trackName } = track;
      const error =
        injected(track) ??
        (this.#publication(trackName) && trackError("repeated_local_track_error", "Name in use"));
      if (!error) this.tracks.set(mid, new Publication(trackName, sections[index]));
      return { mid, trackName, ...error };
    });
    return { ...this.#answer(offer), tracks: results };
  }

  async subscribe({ tracks }, injected, sessions) {
    await this.#readyToNegotiate();
    const sources = await Promise.all(
      tracks.map((track) => injected(track) ?? this.#findSource(track, sessions)),
    );
    const results = tracks.map(({ sessionId, trackName }, index) => {
      const source = sources[index];
      if (source.errorCode) return { sessionId, trackName, mid: "", ...source };
      const mid = String(Math.max(-1, ...this.#sections.map((one) => Number(one.mid) || 0)) + 1);
      const subscription = new Subscription(tracks[index], mid, source, this.transport);
      this.tracks.set(mid, subscription);
      this.#sections.push(subscription.section);
      return { sessionId, trackName, mid };
    });
    // Users report an offer that must be answered, even when every track has failed.
    this.offerUnanswered = true;
    const sessionDescription = this.#describe("offer");
    return { requiresImmediateRenegotiation: true, tracks: results, sessionDescription };
  }

  renegotiate({ sessionDescription }) {
    if (!this.offerUnanswered) throw invalidDescription("No offer is waiting for an answer");
    const answer = this.#read(sessionDescription);
    const mids = (sections) => sections.map(({ mid }) => mid).join();
    if (mids(answer.sections) !== mids(this.#sections) || answer.setup === "actpass") {
      throw invalidDescription("This does not answer the offer");
    }
    for (const section of answer.sections.filter(receives)) {
      const track = this.tracks.get(section.mid);
      if (track instanceof Subscription) track.accepted = section;
    }
    this.offerUnanswered = false;
    this.transport.expect(answer);
    return {};
  }

  /** A forced close waits for a page that has gone, and leaves an unanswered offer unanswered. */
  async close({ sessionDescription, tracks, force }, injected) {
    if (force) await this.#waitFor(() => this.transport.isAlive);
    else await this.#readyToNegotiate();
    const offer = force ? null : this.#read(sessionDescription);
    const results = tracks.map(({ mid }) => {
      const track = this.tracks.get(mid);
      const error = injected({ mid, trackName: track?.trackName });
      if (error) return { mid, ...error };
      const wasActive = track?.active;
      track?.close();
      return { mid, ...(!wasActive && trackError("close_track_error", "No such open track")) };
    });
    const negotiated = offer ? this.#answer(offer) : { requiresImmediateRenegotiation: false };
    return { ...negotiated, tracks: results };
  }

  state() {
    const listed = ({ location, mid, sessionId, trackName, active }) => {
      return { location, mid, sessionId, trackName, status: active ? "active" : "inactive" };
    };
    return { tracks: [...this.tracks.values()].map(listed) };
  }

  #publications() {
    return [...this.tracks.values()].filter((one) => one instanceof Publication && one.active);
  }

  #publication(name) {
    return this.#publications().find(({ trackName }) => trackName === name);
  }

  async #waitFor(condition) {
    const giveUpAt = Date.now() + this.#times.waitMs;
    while (!condition() && Date.now() < giveUpAt) await sleep(10);
    return condition();
  }

  /** Every negotiation after the first needs the connection that the first set up. */
  async #readyToNegotiate() {
    if (this.offerUnanswered) throw invalidDescription("The last offer has not been answered");
    if (this.#version > 0 && !(await this.#waitFor(() => this.transport.connected))) {
      throw new Refusal(425, "session_error", "The session is not connected yet");
    }
  }

  async #findSource({ sessionId, trackName }, sessions) {
    const publisher = sessions.get(sessionId);
    const publication = publisher?.transport.connected && publisher.#publication(trackName);
    if (!publication) return trackError("not_found_track_error", "No such connected publication");
    if (await this.#waitFor(() => publication.received > 0)) return publication;
    return trackError("empty_track_error", "The publisher has sent no packet");
  }

  #read({ sdp }) {
    const description = parseOrRefuse(readSdp, sdp, invalidDescription);
    const open = description.sections.filter(({ rejected }) => !rejected);
    if (!open.every(({ kind, payloadType }) => kind === "audio" && payloadType)) {
      throw notStoodInFor("Anything but Opus");
    }
    return description;
  }

  #answer(offer) {
    this.#sections = offer.sections.map((offered) => {
      const track = this.tracks.get(offered.mid);
      const direction = track instanceof Subscription ? "sendonly" : "recvonly";
      const wanted = direction === "sendonly" ? receives(offered) : sends(offered);
      return { ...offered, ssrc: track?.section.ssrc, direction: wanted ? direction : "inactive" };
    });
    this.transport.expect(offer);
    const setup = offer.setup === "passive" ? "active" : "passive";
    return {
      requiresImmediateRenegotiation: false,
      sessionDescription: this.#describe("answer", setup),
    };
  }

  #describe(type, setup = "actpass") {
    const sections = this.#sections.map((section) =>
      this.tracks.get(section.mid)?.closed ? { ...section, direction: "inactive" } : section,
    );
    const sdp = writeSdp(this.transport, sections, { version: ++this.#version, setup, lite: true });
    return { type, sdp };
  }
}
