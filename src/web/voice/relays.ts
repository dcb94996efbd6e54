import { signal } from "@preact/signals";
import { readSaved, writeSaved } from "../platform/saved.ts";
import type { RoomClient } from "../state/client.ts";
import type { IceServer } from "../wire/types.ts";

const ASK_AGAIN_MS = 15_000;

interface Grant {
  code: string;
  servers: IceServer[];
  isRelayOnly: boolean;
  /** A date, because other clocks stop while a phone sleeps and credentials age regardless. */
  staleAt: number;
}

const lacksRelay = ({ isRelayOnly, servers }: Grant): boolean =>
  isRelayOnly && !servers.some(({ credential }) => credential);

/** The servers that connections go through. The room rations them, so they outlast a reload. */
export class Relays {
  /** All sound must go through a relay, and the room could not get one. */
  readonly isMissing = signal(false);
  /** No connection may start without a grant, which says whether IP addresses must stay hidden. */
  private grant = readSaved<Grant>("relays", "sessionStorage");
  private askAt = 0;
  private waiting: ((configuration: RTCConfiguration) => void)[] = [];

  constructor(private readonly client: RoomClient) {
    if (this.grant?.code !== client.code || lacksRelay(this.grant)) this.grant = null;
    client.on("welcome", () => {
      this.askAt = 0;
    });
    client.on("ice", ({ servers, relay_only: isRelayOnly, refresh_ms }) => {
      this.grant = { code: client.code, servers, isRelayOnly, staleAt: Date.now() + refresh_ms };
      writeSaved("relays", this.grant, "sessionStorage");
      this.askAt = 0;
      this.isMissing.value = lacksRelay(this.grant);
      const { usable } = this;
      if (usable) for (const resolve of this.waiting.splice(0)) resolve(usable);
    });
  }

  get usable(): RTCConfiguration | undefined {
    const { grant } = this;
    if (!grant || Date.now() >= grant.staleAt || lacksRelay(grant)) return undefined;
    const iceTransportPolicy = grant.isRelayOnly ? "relay" : "all";
    return { iceServers: grant.servers, iceTransportPolicy, bundlePolicy: "max-bundle" };
  }

  async whenUsable(): Promise<RTCConfiguration> {
    return this.usable ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Asks the room if it is time to. Only someone with a seat in voice is answered. */
  keepFresh(): void {
    if (Date.now() >= (this.grant?.staleAt ?? 0)) this.ask();
  }

  /** The service that gives relays may be working again. */
  askAgain(): void {
    if (!this.grant?.servers.some(({ credential }) => credential)) this.ask();
  }

  private ask(): void {
    if (Date.now() >= this.askAt && this.client.sendQuietly({ type: "ice" })) {
      this.askAt = Date.now() + ASK_AGAIN_MS;
    }
  }
}
