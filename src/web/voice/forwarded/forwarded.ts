// Sound through the forwarding server: one connection to send, and one to listen.

import type { PersonId } from "../../wire/types.ts";
import {
  FAILED_AFTER_MS,
  type PathStatus,
  type Route,
  type RouteSetup,
  type Situation,
} from "../route.ts";
import { Feed } from "./feed.ts";
import { Listening } from "./listening.ts";

/** The server does not say when a feed's phone has died. */
const FEED_STOPPED_MS = 5000;

export class ForwardedRoute implements Route {
  private readonly feed: Feed;
  private readonly listening: Listening;
  private downSince = new Map<PersonId, number>();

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
    for (const { id } of [seat, ...others].filter(({ heard }) => heard)) {
      if (id === seat.id ? this.feed.isLive : this.isArriving(id)) {
        statuses.set(id, "connected");
      } else {
        const since = downBefore.get(id) ?? now;
        this.downSince.set(id, since);
        statuses.set(id, now - since > FAILED_AFTER_MS ? "failed" : "connecting");
      }
    }
    return statuses;
  }

  retry(): void {
    this.downSince.clear();
    this.feed.leg.retry();
    this.listening.retry();
  }

  close(): void {
    this.feed.close();
    this.listening.close();
  }

  private isArriving(person: PersonId): boolean {
    const msSincePacket = this.setup.speakers.of(person)?.msSincePacket ?? Infinity;
    return this.listening.carries(person) && msSincePacket < FEED_STOPPED_MS;
  }
}
