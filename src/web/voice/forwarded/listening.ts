// One connection on which the forwarding server sends this page every feed.

import { MESSAGE_BYTES, TRACKS_A_SESSION } from "../../wire/limits.ts";
import type { PersonId, VoiceView } from "../../wire/types.ts";
import type { RouteSetup } from "../route.ts";
import { describe } from "../sdp.ts";
import { Leg, waitAfter } from "./leg.ts";

type Wanted = [person: PersonId, feed: number];

export class Listening {
  readonly leg: Leg;
  /** The feeds that the leg's attempt carries. */
  private readonly carried = new Map<PersonId, { feed: number; attempt: number }>();
  /** Feeds that the server could not give. */
  private readonly missed = new Map<PersonId, { feed: number; tries: number; tryAt: number }>();

  constructor(private readonly setup: RouteSetup) {
    this.leg = new Leg(setup);
  }

  carries(person: PersonId): boolean {
    return this.leg.isUp && this.carried.has(person);
  }

  maintain(others: VoiceView[]): void {
    const { leg } = this;
    leg.check();
    for (const [person, { feed, attempt }] of this.carried) {
      const isListed = others.some((one) => one.id === person && one.feed === feed);
      if (!isListed || attempt !== leg.attempt) this.stopPlaying(person);
    }
    const wanted = this.wanted(others);
    if (!leg.isFree || wanted.length === 0) return;
    if (this.hasRoomFor(wanted.length)) {
      leg.run((attempt) => this.subscribe(attempt, wanted));
    } else {
      leg.endAttempt();
      this.maintain(others);
    }
  }

  retry(): void {
    this.missed.clear();
    this.leg.retry();
  }

  close(): void {
    this.leg.close();
    for (const person of this.carried.keys()) this.stopPlaying(person);
  }

  /** Open microphones first, since the server waits for a dead feed before it answers for any. */
  private wanted(others: VoiceView[]): Wanted[] {
    const due = others.filter(({ id, feed }) => {
      const miss = this.missed.get(id);
      const isResting = miss && miss.feed === feed && performance.now() < miss.tryAt;
      return typeof feed === "number" && !this.carried.has(id) && !isResting;
    });
    const open = due.filter(({ heard }) => heard);
    return (open.length > 0 ? open : due).map(({ id, feed }) => [id, feed ?? 0]);
  }

  /** Tracks that have ended stay in the connection's description, which must fit in a message. */
  private hasRoomFor(more: number): boolean {
    const { connection } = this.leg;
    if (!connection) return true;
    const tracks = connection.getTransceivers().length;
    const bytesEach = JSON.stringify(connection.localDescription).length / tracks;
    return tracks + more <= Math.min(TRACKS_A_SESSION, MESSAGE_BYTES / bytesEach - 1);
  }

  private async subscribe(attempt: number, feeds: Wanted[]): Promise<void> {
    const { leg } = this;
    const { sdp, tracks } = await leg.ask({
      type: "listen",
      attempt,
      feeds,
      fresh: !leg.connection,
    });
    const mids = new Map(tracks);
    for (const wanted of feeds.filter(([person]) => !mids.has(person))) this.noteMiss(wanted);
    if (!sdp) return;
    const connection = leg.connection ?? leg.open();
    await connection.setRemoteDescription({ type: "offer", sdp });
    const answer = await describe(connection);
    for (const [person, feed] of feeds) {
      const channel = connection.getTransceivers().find(({ mid }) => mid === mids.get(person));
      if (!channel) continue;
      this.carried.set(person, { feed, attempt });
      this.setup.speakers.attach(person, channel.receiver);
    }
    await leg.ask({ type: "listen_answer", attempt, sdp: answer });
  }

  private noteMiss([person, feed]: Wanted): void {
    const earlier = this.missed.get(person);
    const tries = earlier?.feed === feed ? earlier.tries + 1 : 0;
    this.missed.set(person, { feed, tries, tryAt: performance.now() + waitAfter(tries) });
    setTimeout(this.setup.changed, waitAfter(tries) + 1);
  }

  private stopPlaying(person: PersonId): void {
    this.carried.delete(person);
    this.setup.speakers.detach(person);
  }
}
