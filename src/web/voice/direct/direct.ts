// Direct calls: this page has one with every other member, arranged through the room.

import type { PersonId, VoiceView } from "../../wire/types.ts";
import type { PathStatus, Route, RouteSetup, Situation } from "../route.ts";
import { Call } from "./call.ts";
import { pack, type Sessions, unpack } from "./signalling.ts";

interface Peer {
  call: Call;
  /** This page's session and the other person's. */
  sessions: Sessions;
  isAway: boolean;
}

export class DirectRoute implements Route {
  private readonly peers = new Map<PersonId, Peer>();
  private readonly stop: () => void;

  constructor(private readonly setup: RouteSetup) {
    this.stop = setup.client.on("signal", ({ from, data }) => this.signalled(from, data));
  }

  maintain({ seat, others, track, isSending }: Situation): Map<PersonId, PathStatus> {
    for (const [id, { sessions }] of this.peers) {
      if (!others.some((one) => one.id === id && one.session === sessions[1])) this.hangUp(id);
    }
    const statuses = new Map<PersonId, PathStatus>();
    for (const member of others) {
      const peer = this.peers.get(member.id) ?? this.dial(seat, member);
      if (peer.isAway && !member.away) peer.call.retry();
      peer.isAway = Boolean(member.away);
      peer.call.maintain(seat.mic || member.mic, isSending ? track : null);
      statuses.set(member.id, peer.call.status);
    }
    return statuses;
  }

  retry(): void {
    for (const { call } of this.peers.values()) call.retry();
  }

  renew(): void {
    for (const { call } of this.peers.values()) call.renew();
  }

  close(): void {
    this.stop();
    for (const id of this.peers.keys()) this.hangUp(id);
  }

  private dial(seat: VoiceView, { id, session }: VoiceView): Peer {
    const { client, relays, speakers, changed } = this.setup;
    const sessions: Sessions = [seat.session, session];
    const call = new Call({
      calling: seat.id < id,
      relays,
      play: (receiver) => speakers.attach(id, receiver),
      send: (message) =>
        client.sendQuietly({ type: "signal", to: id, data: pack(sessions, message) }),
      changed,
    });
    const peer = { call, sessions, isAway: false };
    this.peers.set(id, peer);
    return peer;
  }

  private hangUp(id: PersonId): void {
    this.peers.get(id)?.call.close();
    this.peers.delete(id);
    this.setup.speakers.detach(id);
  }

  private signalled(from: PersonId, data: string): void {
    const peer = this.peers.get(from);
    const message = peer && unpack(data, [peer.sessions[1], peer.sessions[0]]);
    if (message) peer.call.receive(message);
  }
}
