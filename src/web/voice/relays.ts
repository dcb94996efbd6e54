import type { RoomClient } from "../state/client.ts";

const ASK_AGAIN_MS = 15_000;

/** The servers that calls go through. It outlives a session, since the room rations them. */
export class Relays {
  /** No call may start without it, because it says whether IP addresses must stay hidden. */
  private configuration: RTCConfiguration | undefined;
  private staleAt = 0;
  private askAt = 0;
  private waiting: ((configuration: RTCConfiguration) => void)[] = [];

  constructor(private readonly client: RoomClient) {
    client.on("welcome", () => {
      this.askAt = 0;
    });
    client.on("ice", ({ servers, relay_only, refresh_ms }) => {
      const iceTransportPolicy = relay_only ? "relay" : "all";
      this.configuration = { iceServers: servers, iceTransportPolicy, bundlePolicy: "max-bundle" };
      // The date, because other clocks stop while a phone sleeps and credentials age regardless.
      this.staleAt = Date.now() + refresh_ms;
      this.askAt = 0;
      for (const resolve of this.waiting.splice(0)) resolve(this.configuration);
    });
  }

  /** Asks the room if it is time to. Only someone with a seat in voice is answered. */
  keepFresh(): void {
    const now = Date.now();
    if (now < this.staleAt || now < this.askAt) return;
    if (this.client.sendQuietly({ type: "ice" })) this.askAt = now + ASK_AGAIN_MS;
  }

  async fresh(): Promise<RTCConfiguration> {
    if (this.configuration && Date.now() < this.staleAt) return this.configuration;
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
