// This page's one stream to the forwarding server. The server deletes a track that sends nothing,
// so a muted microphone goes on sending silence until the room gives its place to another.

import type { RouteSetup, Situation } from "../route.ts";
import { describe, withBitrateCap } from "../sdp.ts";
import { Leg } from "./leg.ts";

export class Feed {
  readonly leg: Leg;
  private track: MediaStreamTrack | null = null;
  /** The attempt that the room last offered to listeners. */
  private liveAttempt: number | undefined;

  constructor(private readonly setup: RouteSetup) {
    this.leg = new Leg(setup);
  }

  get isLive(): boolean {
    return this.leg.isUp && this.liveAttempt === this.leg.attempt;
  }

  maintain({ seat, track, isSending }: Situation): void {
    const { leg } = this;
    if (track) track.enabled = isSending;
    leg.check();
    const wasCut = this.liveAttempt === leg.attempt && seat.feed !== leg.attempt;
    if (wasCut || track !== this.track) leg.endAttempt();
    this.track = track;
    if (this.liveAttempt !== undefined && this.liveAttempt !== leg.attempt)
      this.withdraw(seat.feed);

    if (!leg.isFree || this.isLive) return;
    if (leg.connection) leg.run((attempt) => this.goLive(attempt));
    else if (track && isSending) leg.run((attempt) => this.offer(attempt, track));
  }

  close(): void {
    this.leg.close();
    if (this.track) this.track.enabled = true;
  }

  private async offer(attempt: number, track: MediaStreamTrack): Promise<void> {
    const connection = this.leg.open();
    connection.addTransceiver(track, { direction: "sendonly" });
    const { sdp } = await this.leg.ask({
      type: "feed_offer",
      attempt,
      sdp: await describe(connection),
    });
    await connection.setRemoteDescription({ type: "answer", sdp: withBitrateCap(sdp ?? "") });
  }

  private async goLive(attempt: number): Promise<void> {
    await this.leg.ask({ type: "feed", attempt, live: true });
    this.liveAttempt = attempt;
  }

  /** Otherwise listeners would go on asking the server for a feed that has stopped. */
  private withdraw(listed: number | undefined | null): void {
    if (typeof listed === "number") {
      this.setup.client.sendQuietly({ type: "feed", attempt: listed, live: false });
    }
    this.liveAttempt = undefined;
  }
}
