// One connection to the forwarding server. Its steps run one at a time, as the server demands.
// A lost answer is not safe to ask for again, so any failure ends the attempt, and a new one begins.

import { MESSAGE_BYTES, NEGOTIATION_STEP_MS } from "../../wire/limits.ts";
import type { Command, Notice } from "../../wire/types.ts";
import type { RouteSetup, Stuck } from "../route.ts";

type Request = Extract<Command, { attempt: number }>;
type Negotiated = Extract<Notice, { type: "negotiated" }>;

/** The server may itself wait five seconds for a feed. */
const SLOW_STEP_MS = 6000;
const CONNECTS_WITHIN_MS = 10_000;
const RECOVERS_ALONE_MS = 3000;
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 15_000;
/** Room for the `id` that is added to each command. */
const LONGEST_REQUEST = MESSAGE_BYTES - 100;

export const waitAfter = (failures: number): number =>
  Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures);

const newAttempt = (): number => Math.floor(Math.random() * 2 ** 31);

async function isRelayed(connection: RTCPeerConnection): Promise<boolean> {
  const stats = await connection.getStats();
  return [...stats.values()].some(({ type, nominated, localCandidateId }) => {
    const local = type === "candidate-pair" && nominated && stats.get(localCandidateId);
    return local?.candidateType === "relay" || local?.relayProtocol;
  });
}

export class Leg {
  attempt = newAttempt();
  connection: RTCPeerConnection | undefined;
  private stepBeganAt: number | undefined;
  private stateChangedAt = 0;
  private failures = 0;
  private lastFailure: Stuck | undefined;
  private tryAt = 0;
  private answered: ((answer: Negotiated) => void) | undefined;
  private readonly stops: (() => void)[];

  constructor(private readonly setup: RouteSetup) {
    const { client } = setup;
    this.stops = [
      client.on(
        "negotiated",
        (answer) => answer.attempt === this.attempt && this.answered?.(answer),
      ),
      client.on("session_ended", ({ attempt }) => this.failIfCurrent(attempt)),
      // An answer is lost with the socket on which it was asked for.
      client.on("welcome", () => this.answered && this.fail(this.lastFailure)),
    ];
  }

  get isUp(): boolean {
    return this.connection?.connectionState === "connected";
  }

  /** What is keeping it from working, if anything is. */
  get trouble(): Stuck | undefined {
    const isSlow = performance.now() > (this.stepBeganAt ?? Infinity) + SLOW_STEP_MS;
    return isSlow ? "unserved" : this.lastFailure;
  }

  /** Whether a step may begin: the first of an attempt, or a later one once it has connected. */
  get isFree(): boolean {
    if (this.stepBeganAt !== undefined || this.setup.client.line.status.value !== "up")
      return false;
    if (this.connection) return this.isUp;
    return performance.now() >= this.tryAt && this.setup.relays.usable !== undefined;
  }

  /**
   * Ends an attempt that has died or stalled. With the room out of reach, none could replace it.
   */
  check(): void {
    if (this.setup.client.line.status.value !== "up") return;
    const [now, state] = [performance.now(), this.connection?.connectionState];
    const allowedMs = state === "disconnected" ? RECOVERS_ALONE_MS : CONNECTS_WITHIN_MS;
    const isStalled = state && !this.isUp && now > this.stateChangedAt + allowedMs;
    const isOverdue = now > (this.stepBeganAt ?? now) + NEGOTIATION_STEP_MS;
    if (isOverdue) this.fail("unserved");
    else if (state === "failed" || state === "closed" || isStalled) this.fail("blocked");
  }

  run(step: (attempt: number) => Promise<void>): void {
    const { attempt } = this;
    this.stepBeganAt = performance.now();
    const finish = (): void => {
      if (attempt !== this.attempt) return;
      this.stepBeganAt = undefined;
      this.setup.changed();
    };
    step(attempt).then(finish, () => this.failIfCurrent(attempt));
  }

  open(): RTCPeerConnection {
    const configuration = this.setup.relays.usable;
    if (!configuration) throw new Error("There is no relay");
    const connection = this.setup.relays.connect(configuration);
    this.stateChangedAt = performance.now();
    connection.onconnectionstatechange = () => {
      this.stateChangedAt = performance.now();
      if (this.isUp) [this.failures, this.lastFailure] = [0, undefined];
      this.setup.changed();
    };
    this.connection = connection;
    return connection;
  }

  /** It never resolves if the attempt ends first. */
  async ask(request: Request): Promise<Negotiated> {
    const fits = JSON.stringify(request).length <= LONGEST_REQUEST;
    const isCurrent = request.attempt === this.attempt;
    const refused = (): void => this.failIfCurrent(request.attempt);
    if (!isCurrent || !fits || !this.setup.client.sendQuietly(request, refused)) {
      throw new Error("It was not sent");
    }
    const answer = await new Promise<Negotiated>((resolve) => {
      this.answered = resolve;
    });
    this.answered = undefined;
    if (this.lastFailure === "unserved") this.lastFailure = undefined;
    return answer;
  }

  endAttempt(): void {
    this.connection?.close();
    this.connection = this.stepBeganAt = this.answered = undefined;
    this.attempt = newAttempt();
  }

  retry(): void {
    this.failures = this.tryAt = 0;
  }

  /**
   * An address at the relay keeps the credentials that it was given under, and the server documents
   * no way to move to another. So a connection that goes through the relay is made again.
   */
  async renew(): Promise<void> {
    const { connection } = this;
    if (!connection || !(await isRelayed(connection)) || connection !== this.connection) return;
    this.endAttempt();
    this.setup.changed();
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.endAttempt();
  }

  private failIfCurrent(attempt: number): void {
    if (attempt === this.attempt) this.fail("unserved");
  }

  private fail(why: Stuck | undefined): void {
    this.lastFailure = why;
    const waitMs = waitAfter(this.failures++);
    this.endAttempt();
    this.tryAt = performance.now() + waitMs;
    setTimeout(this.setup.changed, waitMs + 1);
  }
}
