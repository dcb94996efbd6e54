// Sound through the forwarding server: one connection to send, and one to listen.

import { NO_SOUND_EVERY_MS, NO_SOUND_MS } from "../../wire/limits.ts";
import type { PersonId, VoiceView } from "../../wire/types.ts";
import {
  type PathStatus,
  type Route,
  type RouteSetup,
  type Situation,
  STUCK_AFTER_MS,
  type Stuck,
} from "../route.ts";
import { Feed } from "./feed.ts";
import { Listening } from "./listening.ts";

/** The server does not say when a feed's phone has died. */
const FEED_STOPPED_MS = 5000;

export class ForwardedRoute implements Route {
  private readonly feed: Feed;
  private readonly listening: Listening;
  private downSince = new Map<PersonId, number>();
  private reportAt: number | undefined;

  constructor(private readonly setup: RouteSetup) {
    this.feed = new Feed(setup);
    this.listening = new Listening(setup);
  }

  /** There is a path for each open microphone. This page's own is listed under its person. */
  maintain(situation: Situation): Map<PersonId, PathStatus> {
    const { seat, others } = situation;
    this.feed.maintain(situation);
    this.listening.maintain(others);

    const [now, downBefore] = [performance.now(), this.downSince];
    const statuses = new Map<PersonId, PathStatus>();
    this.downSince = new Map();
    for (const member of [seat, ...others].filter(({ heard }) => heard)) {
      const { id } = member;
      if (id === seat.id ? this.feed.isLive : this.isArriving(id)) {
        statuses.set(id, "connected");
      } else {
        const since = downBefore.get(id) ?? now;
        this.downSince.set(id, since);
        statuses.set(id, now - since > STUCK_AFTER_MS ? this.whyStuck(member, seat) : "connecting");
      }
    }
    const getsNothing = this.downSince.size > 0 && !others.some(({ id }) => this.isArriving(id));
    this.reportIf(getsNothing && others.length > 0);
    return statuses;
  }

  retry(): void {
    this.downSince.clear();
    this.feed.leg.retry();
    this.listening.retry();
  }

  renew(): void {
    for (const { leg } of [this.feed, this.listening]) leg.renew().catch(console.warn);
  }

  close(): void {
    this.feed.close();
    this.listening.close();
  }

  private whyStuck(member: VoiceView, seat: VoiceView): Stuck {
    if (member === seat) return this.feed.leg.trouble ?? "unserved";
    return (typeof member.feed === "number" && this.listening.leg.trouble) || "silent";
  }

  /** The room hears no sound, so only pages can tell it that the server is carrying none. */
  private reportIf(getsNothing: boolean): void {
    const now = performance.now();
    this.reportAt = getsNothing ? (this.reportAt ?? now + NO_SOUND_MS) : undefined;
    if (now >= (this.reportAt ?? Infinity) && this.setup.client.sendQuietly({ type: "no_sound" })) {
      this.reportAt = now + NO_SOUND_EVERY_MS;
    }
  }

  private isArriving(person: PersonId): boolean {
    const msSincePacket = this.setup.speakers.of(person)?.msSincePacket ?? Infinity;
    return this.listening.carries(person) && msSincePacket < FEED_STOPPED_MS;
  }
}
