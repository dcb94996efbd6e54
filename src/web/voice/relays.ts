import { signal } from "@preact/signals";
import { readSaved, writeSaved } from "../platform/saved.ts";
import type { RoomClient } from "../state/client.ts";
import type { IceServer, Notice } from "../wire/types.ts";

const ANSWERED_WITHIN_MS = 15_000;
/** As often as the room allows for ever. */
const ASK_WHILE_FAILING_MS = 5000;
const ASK_AFTER_REFUSAL_MS = 1000;
const RELAY_ANSWERS_WITHIN_MS = 5000;
/** The room has credentials renewed after a third of their life. */
const RENEWALS_A_LIFE = 3;

/** "fine" is also having none set up. "missing" is having none while all sound must use one. */
export type RelayState = "fine" | "failing" | "missing";

/** Its times are dates, because other clocks stop while a phone sleeps and credentials age. */
interface Grant {
  code: string;
  servers: IceServer[];
  isRelayOnly: boolean;
  staleAt: number;
  expiresAt?: number;
}

const credentialsIn = (servers: IceServer[] = []): string =>
  servers.map(({ credential }) => credential ?? "").join("");

/** The servers that connections go through. The room rations them, so they outlast a reload. */
export class Relays {
  /** Changes when they are renewed. */
  readonly credentials = signal("");
  /** A relay is set up, the room could not get it, and no earlier one is left to use. */
  readonly areWithheld = signal(false);
  /** No connection may start without a grant, which says whether IP addresses must stay hidden. */
  private grant = readSaved<Grant>("relays", "sessionStorage");
  private askAt = 0;
  private grantedAt = 0;
  /** Since when connections have been asking the relay for an address, and getting none. */
  private unansweredSince: number | undefined;
  private waiting: (() => void)[] = [];

  constructor(private readonly client: RoomClient) {
    if (this.grant?.code !== client.code || this.isMissing) this.grant = null;
    this.credentials.value = credentialsIn(this.grant?.servers);
    client.on("welcome", () => {
      this.askAt = 0;
    });
    client.on("ice", (notice) => this.take(notice));
  }

  get state(): RelayState {
    if (this.isMissing) return "missing";
    const isDead = performance.now() > (this.unansweredSince ?? Infinity) + RELAY_ANSWERS_WITHIN_MS;
    return this.areWithheld.value || isDead ? "failing" : "fine";
  }

  get usable(): RTCConfiguration | undefined {
    const { grant } = this;
    if (!grant || Date.now() >= grant.staleAt || this.isMissing) return undefined;
    const iceTransportPolicy = grant.isRelayOnly ? "relay" : "all";
    return { iceServers: grant.servers, iceTransportPolicy, bundlePolicy: "max-bundle" };
  }

  async whenUsable(): Promise<RTCConfiguration> {
    for (;;) {
      const { usable } = this;
      if (usable) return usable;
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
  }

  /** A new connection, from which it learns whether the relay is alive. */
  connect(configuration: RTCConfiguration): RTCPeerConnection {
    const connection = new RTCPeerConnection(configuration);
    if (this.credentials.value) this.unansweredSince ??= performance.now();
    connection.addEventListener("icecandidate", ({ candidate }) => {
      if (candidate?.candidate.includes(" typ relay")) this.unansweredSince = undefined;
    });
    return connection;
  }

  /** Asks the room if it is time to. Only someone with a seat in voice is answered. */
  keepFresh(isAnyPathDown: boolean): void {
    const isLacking = isAnyPathDown && this.areWithheld.value;
    const dueAt = isLacking ? this.grantedAt + ASK_WHILE_FAILING_MS : (this.grant?.staleAt ?? 0);
    if (Date.now() < Math.max(dueAt, this.askAt)) return;
    const refused = (): void => {
      this.askAt = Date.now() + ASK_AFTER_REFUSAL_MS;
    };
    if (this.client.sendQuietly({ type: "ice" }, refused)) {
      this.askAt = Date.now() + ANSWERED_WITHIN_MS;
    }
  }

  private get isMissing(): boolean {
    return Boolean(this.grant?.isRelayOnly) && !credentialsIn(this.grant?.servers);
  }

  private take(notice: Extract<Notice, { type: "ice" }>): void {
    const { servers, relay_only: isRelayOnly, refresh_ms, relay_failed } = notice;
    const [now, held] = [Date.now(), this.grant];
    const staleAt = now + refresh_ms;
    const hasFailed = Boolean(relay_failed) && !credentialsIn(servers);
    // A renewal that fails leaves the earlier credentials, for as long as they last.
    const isKept = hasFailed && credentialsIn(held?.servers) && staleAt < (held?.expiresAt ?? 0);
    const expiresAt = now + refresh_ms * RENEWALS_A_LIFE;
    const fresh = { code: this.client.code, servers, expiresAt };
    this.grant = { ...(isKept && held ? held : fresh), isRelayOnly, staleAt };
    const isWithheld = hasFailed && !isKept;
    writeSaved("relays", isWithheld ? null : this.grant, "sessionStorage");
    [this.askAt, this.grantedAt] = [0, now];
    this.credentials.value = credentialsIn(this.grant.servers);
    this.areWithheld.value = isWithheld;
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
