// A WebSocket that reconnects. A dead socket often still looks open, so a heartbeat decides.

import { signal } from "@preact/signals";
import { onChange } from "../platform/changes.ts";
import { pulse } from "../platform/pulse.ts";
import { checkForUpdateSoon } from "../platform/updates.ts";
import { fetchOrNull } from "./api.ts";
import { knockOnServer } from "./knocking.ts";
import { PING_EVERY_MS, SELDOM_PING_EVERY_MS } from "./limits.ts";
import { socketTo } from "./sockets.ts";

export type LineStatus = "connecting" | "up" | "down" | "server_trouble";

/** A page that may ping seldom still asks when the room has said nothing for this many beats. */
const QUIET_BEATS = 4;
const ANSWER_WITHIN_MS = 4000;
const ANSWER_ON_RETURN_MS = 1200;
const OPEN_WITHIN_MS = 8000;
const PROBE_EVERY_MS = 800;
const KNOCK_EVERY_MS = 1200;
const SLOWEST_RETRY_MS = 30_000;
const PATIENCE_WITH_A_SOCKET = 3;
/** A restart fails a try or two. More than this, with the network fine, is the server's fault. */
const FAILURES_TO_BLAME_SERVER = 3;

interface Handlers {
  opened: () => void;
  received: (text: string) => void;
  /** How long this page can hold back when a whole room reconnects, so that others go first. */
  patienceMs: () => number;
  /** Whether the room allows this page a long silence just now. */
  mayPingSeldom?: () => boolean;
}

export class Line {
  readonly status = signal<LineStatus>("connecting");
  /** When it last stopped working, on `performance.now()`. */
  lostAt = 0;
  private socket: WebSocket | null = null;
  /**
   * The socket before this one, kept open until this one works. If the server had only paused, it
   * then still gets what was tapped, sees nobody drop, and says on this socket that it is back.
   */
  private former: WebSocket | null = null;
  /** If so, the former socket carries taps until the new one opens, which may be slow. */
  private formerHasAnswered = false;
  private isSearching = false;
  private failures = 0;
  private deadline: number | undefined;
  private nextTry: { timer: number; at: number; task: () => void } | undefined;
  private stopPulse: (() => void) | undefined;
  private stopKnocking: (() => void) | undefined;
  private clockOffset = 0;
  private beats = 0;
  private sentAtBeat = 0;
  private heardAtBeat = 0;
  private isUnanswered = false;

  constructor(
    private readonly url: string,
    private readonly handlers: Handlers,
  ) {
    onChange(this.status, (_, before) => {
      if (before === "up") this.lostAt = performance.now();
    });
    document.addEventListener(
      "visibilitychange",
      () => !document.hidden && this.checkAfterAbsence(),
    );
    addEventListener("online", () => this.checkAfterAbsence());
    addEventListener("pageshow", () => this.checkAfterAbsence());
  }

  /** On a line that is up, it changes to a new socket with no drop between the two. */
  start(): void {
    this.open();
    this.status.value = "connecting";
    this.stopPulse ??= pulse(PING_EVERY_MS, () => this.beat());
  }

  stop(): void {
    this.stopPulse?.();
    this.stopPulse = undefined;
    this.hangUp();
    this.closeFormer();
  }

  /** The other end has let us in, so the line counts as working. */
  established(): void {
    this.closeFormer();
    this.failures = 0;
    this.status.value = "up";
    // A deploy closes every socket, so one may be why this is a new one.
    checkForUpdateSoon();
  }

  /** Gives up on this socket, and tries again. */
  retry(): void {
    this.hangUp();
    if (this.status.value === "up") this.status.value = "down";
    else this.failures += 1;
    this.isSearching = true;
    this.probeLater();
  }

  /** Nothing is queued: a tap made on a dead line must not play itself later. */
  send(text: string): boolean {
    const socket = this.formerHasAnswered ? this.former : this.socket;
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    this.sentAtBeat = this.beats;
    this.isUnanswered = true;
    return true;
  }

  private open(): void {
    this.hangUp();
    const socket = socketTo(this.url);
    this.socket = socket;
    this.clockOffset = clockOffset();
    this.expectAnswer(OPEN_WITHIN_MS);
    const opened = (): void => {
      this.formerHasAnswered = false;
      if (this.former) this.former.onmessage = null;
      this.handlers.opened();
    };
    socket.onmessage = ({ data }) => {
      this.clearDeadline();
      this.heardAtBeat = this.beats;
      this.isUnanswered = false;
      if (data !== "pong") this.handlers.received(data);
    };
    socket.onclose = () => this.retry();
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(opened);
    else socket.onopen = opened;
  }

  private beat(): void {
    this.beats += 1;
    const hasPinged = this.isPingDue() && this.send("ping");
    if (hasPinged && this.deadline === undefined) this.expectAnswer(ANSWER_WITHIN_MS);
    // In a hidden tab, the timer of the next try may be a minute late.
    if (this.nextTry && this.nextTry.at < performance.now()) this.nextTry.task();
  }

  /** A ping may count against the host's plan, and a game's own messages show that the line works. */
  private isPingDue(): boolean {
    return (
      this.status.value !== "up" ||
      !this.handlers.mayPingSeldom?.() ||
      this.isUnanswered ||
      this.beats - this.heardAtBeat >= QUIET_BEATS ||
      this.beats - this.sentAtBeat >= SELDOM_PING_EVERY_MS / PING_EVERY_MS
    );
  }

  /** The page was hidden or offline, so the socket may have died unnoticed. */
  private checkAfterAbsence(): void {
    // Countdowns run on a clock that stops while a phone sleeps; fresh snapshots set them right.
    const slept = Math.abs(clockOffset() - this.clockOffset) > 1000;
    if (this.isSearching) this.probe();
    else if (this.socket && slept) this.open();
    else if (this.send("ping")) this.expectAnswer(ANSWER_ON_RETURN_MS);
  }

  private probeLater(): void {
    const serverAtFault = this.failures >= FAILURES_TO_BLAME_SERVER;
    if (serverAtFault) this.status.value = "server_trouble";
    const wait = serverAtFault ? Math.min(SLOWEST_RETRY_MS, 125 * 2 ** this.failures) : 250;
    this.schedule(aboutAtMost(wait), () => this.probe());
  }

  // Browsers open one WebSocket at a time and delay those that keep failing, so the wait for the
  // network is done with plain requests, which may overlap.
  private async probe(): Promise<void> {
    this.schedule(PROBE_EVERY_MS + this.longerGapMs(), () => this.probe());
    const response = await fetchOrNull("/api/health", { method: "HEAD" }, ANSWER_WITHIN_MS);
    if (!this.isSearching) return;
    if (response?.ok) return this.serverFound();
    if (response) {
      this.failures += 1;
      this.probeLater();
    } else {
      this.failures = 0;
      this.status.value = "down";
    }
  }

  /** Every try made of a paused server is work that it must get through before anyone is back. */
  private longerGapMs(): number {
    const formerMayAnswer = this.former?.readyState === WebSocket.OPEN;
    return this.handlers.patienceMs() * (formerMayAnswer ? PATIENCE_WITH_A_SOCKET : 1);
  }

  private serverFound(then = (): void => this.open()): void {
    if (!this.isSearching) return;
    this.hangUp();
    this.schedule(aboutAtMost(this.handlers.patienceMs()), then);
  }

  /** The former socket's countdowns may have been held up, so a new socket asks afresh. */
  private carryOnWithFormer(): void {
    this.open();
    this.formerHasAnswered = this.former?.readyState === WebSocket.OPEN;
    if (this.formerHasAnswered) this.status.value = "up";
  }

  private expectAnswer(withinMs: number): void {
    this.clearDeadline();
    this.deadline = setTimeout(() => {
      const wasUp = this.status.value === "up";
      this.retry();
      if (!wasUp) return;
      const everyMs = KNOCK_EVERY_MS + this.longerGapMs();
      this.stopKnocking = knockOnServer(everyMs, () => this.serverFound());
    }, withinMs);
  }

  private clearDeadline(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  /** Replaces whatever was to happen next. */
  private schedule(ms: number, task: () => void): void {
    clearTimeout(this.nextTry?.timer);
    this.nextTry = { timer: setTimeout(task, ms), at: performance.now() + ms, task };
  }

  /** Ends every try that is under way. A socket that had been working becomes the former one. */
  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.nextTry?.timer);
    this.clearDeadline();
    this.stopKnocking?.();
    this.nextTry = this.stopKnocking = undefined;
    this.isSearching = this.formerHasAnswered = false;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    if (this.status.value === "up" && !this.former) {
      this.former = socket;
      socket.onmessage = ({ data }) => {
        if (data !== "pong") this.handlers.received(data);
        else this.serverFound(() => this.carryOnWithFormer());
      };
    } else socket.close();
  }

  private closeFormer(): void {
    if (this.former) this.former.onmessage = null;
    this.former?.close();
    this.former = null;
  }
}

/** Pages that fail together must not try again together. */
const aboutAtMost = (ms: number): number => ms * (0.5 + Math.random() / 2);

/** This gap jumps when the phone sleeps, because only the date goes on counting then. */
const clockOffset = (): number => Date.now() - performance.now();
