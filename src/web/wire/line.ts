// A WebSocket that reconnects. A dead socket often still looks open, so a heartbeat decides.

import { signal } from "@preact/signals";
import { fetchOrNull } from "./api.ts";

export type LineStatus = "connecting" | "up" | "down" | "server_trouble";

const PING_EVERY_MS = 4000;
const ANSWER_WITHIN_MS = 4000;
const ANSWER_ON_RETURN_MS = 1200;
const OPEN_WITHIN_MS = 8000;
const PROBE_EVERY_MS = 800;
const SPARE_EVERY_MS = 1200;
const MOST_SPARES = 6;
const SLOWEST_RETRY_MS = 30_000;
/** A restart fails a try or two. More than this, with the network fine, is the server's fault. */
const FAILURES_TO_BLAME_SERVER = 3;

interface Handlers {
  opened: () => void;
  received: (text: string) => void;
}

export class Line {
  readonly status = signal<LineStatus>("connecting");
  private socket: WebSocket | null = null;
  private spare: WebSocket | null = null;
  private running = false;
  private failures = 0;
  private heartbeat: number | undefined;
  private deadline: number | undefined;
  private retry: number | undefined;
  private nextSpare: number | undefined;
  private clockOffset = 0;

  constructor(
    private readonly url: string,
    private readonly handlers: Handlers,
  ) {
    document.addEventListener(
      "visibilitychange",
      () => !document.hidden && this.checkAfterAbsence(),
    );
    addEventListener("online", () => this.checkAfterAbsence());
    addEventListener("pageshow", () => this.checkAfterAbsence());
  }

  start(): void {
    this.stop();
    this.running = true;
    this.status.value = "connecting";
    this.open();
  }

  stop(): void {
    this.running = false;
    this.hangUp();
  }

  /** The other end has let us in, so the line counts as working. */
  established(): void {
    this.failures = 0;
    this.status.value = "up";
  }

  /** Nothing is queued: a tap made on a dead line must not play itself later. */
  send(text: string): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(text);
    return true;
  }

  private open(spare?: WebSocket): void {
    this.hangUp();
    const socket = spare ?? new WebSocket(this.url);
    this.socket = socket;
    this.clockOffset = clockOffset();
    this.expectAnswer(OPEN_WITHIN_MS);
    socket.onopen = () => this.opened();
    socket.onmessage = ({ data }) => {
      this.clearDeadline();
      if (data !== "pong") this.handlers.received(data);
    };
    socket.onclose = () => this.lost();
  }

  private opened(): void {
    this.heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);
    this.handlers.opened();
  }

  private ping(): void {
    if (this.send("ping") && this.deadline === undefined) this.expectAnswer(ANSWER_WITHIN_MS);
  }

  /** The page was hidden or offline, so the socket may have died unnoticed. */
  private checkAfterAbsence(): void {
    if (!this.running) return;
    // Countdowns run on a clock that stops while a phone sleeps; fresh snapshots set them right.
    const slept = Math.abs(clockOffset() - this.clockOffset) > 1000;
    if (!this.socket) this.probe();
    else if (slept) this.open();
    else if (this.send("ping")) this.expectAnswer(ANSWER_ON_RETURN_MS);
  }

  private lost(): void {
    this.hangUp();
    if (this.status.value === "up") this.status.value = "down";
    else this.failures += 1;
    this.probeLater();
  }

  private probeLater(): void {
    const serverAtFault = this.failures >= FAILURES_TO_BLAME_SERVER;
    if (serverAtFault) this.status.value = "server_trouble";
    const wait = serverAtFault ? Math.min(SLOWEST_RETRY_MS, 125 * 2 ** this.failures) : 250;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.probe(), wait * (0.5 + Math.random() / 2));
  }

  // Browsers open one WebSocket at a time and delay those that keep failing, so the wait for the
  // network is done with plain requests, which may overlap.
  private async probe(): Promise<void> {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.probe(), PROBE_EVERY_MS);
    const response = await fetchOrNull("/api/health", "HEAD", ANSWER_WITHIN_MS);
    if (!this.running || this.socket) return;
    if (response?.ok) return this.open();
    if (response) {
      this.failures += 1;
      this.probeLater();
    } else {
      this.failures = 0;
      this.status.value = "down";
    }
  }

  // Whatever silenced the socket may have silenced the connections that the browser keeps for
  // plain requests too. A new socket makes its own, so a few are tried alongside the probes.
  private trySpares(tries: number): void {
    this.dropSpare();
    if (tries === 0) return;
    const spare = new WebSocket(this.url);
    this.spare = spare;
    this.nextSpare = setTimeout(() => this.trySpares(tries - 1), SPARE_EVERY_MS);
    spare.onopen = () => {
      this.spare = null;
      this.open(spare);
      this.opened();
    };
  }

  private dropSpare(): void {
    clearTimeout(this.nextSpare);
    this.spare?.close();
    this.spare = null;
  }

  private expectAnswer(withinMs: number): void {
    this.clearDeadline();
    this.deadline = setTimeout(() => {
      const wasUp = this.status.value === "up";
      this.lost();
      if (wasUp) this.trySpares(MOST_SPARES);
    }, withinMs);
  }

  private clearDeadline(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private hangUp(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    this.clearDeadline();
    this.dropSpare();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}

/** It jumps when the phone sleeps, because only the date goes on counting then. */
const clockOffset = (): number => Date.now() - performance.now();
