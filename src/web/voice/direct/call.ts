// A connection to one person. Of each two the lower id calls, so offers never cross, and the one
// audio channel is negotiated once: muting only takes the track out of it.

import type { Relays } from "../relays.ts";
import { isDown, type PathStatus, STUCK_AFTER_MS } from "../route.ts";
import { describe, withBitrateCap } from "../sdp.ts";
import type { Message } from "./signalling.ts";

const RECOVERS_ALONE_MS = 2000;
const SHORTEST_TRY_MS = 5000;
const FIRST_TRY_MS = 10_000;
const LONGEST_TRY_MS = 40_000;
/** The end that answers waits this much longer, so that the two do not both start over. */
const CALLER_FIRST_MS = 2000;
const CANDIDATE_BATCH_MS = 30;
const CANDIDATES_A_SIGNAL = 16;

interface Setup {
  /** This end makes the offers. */
  calling: boolean;
  relays: Relays;
  play: (receiver: RTCRtpReceiver) => void;
  send: (message: Message) => void;
  changed: () => void;
}

export class Call {
  private connection: RTCPeerConnection | undefined;
  private attempt = 0;
  private track: MediaStreamTrack | null = null;
  private needed = false;
  private closed = false;
  /** When the connection was first needed and not up. */
  private downSince: number | undefined;
  /** When the latest try began, or last got a step further. */
  private advancedAt = 0;
  private tryAt = 0;
  private tries = 0;
  /** When the other page last sent anything, and this page's tries since. */
  private heardAt = -Infinity;
  private unansweredTries = 0;
  /** Undefined once every step has ended. */
  private steps: Promise<void> | undefined;

  constructor(private readonly setup: Setup) {}

  get status(): PathStatus {
    if (this.connection?.connectionState === "connected") return "connected";
    if (!this.needed) return "idle";
    const downSince = this.downSince ?? Infinity;
    if (performance.now() - downSince <= STUCK_AFTER_MS) return "connecting";
    return this.heardAt < downSince || this.unansweredTries > 1 ? "silent" : "blocked";
  }

  /** Called on every change and every second: sends this track, and redials when that is due. */
  maintain(needed: boolean, track: MediaStreamTrack | null): void {
    this.needed = needed;
    if (track !== this.track) {
      this.track = track;
      this.sendTrack();
    }
    const now = performance.now();
    if (!isDown(this.status)) {
      this.downSince = undefined;
      this.tries = 0;
      return;
    }
    if (this.downSince === undefined) {
      this.downSince = now;
      const recovering = this.connection?.connectionState === "disconnected";
      this.tryAfter(recovering ? RECOVERS_ALONE_MS : 0);
    }
    if (now >= this.tryAt && !this.isWorking) this.redial();
  }

  /** Something has changed that may let a call through, so it is redialled now. */
  retry(): void {
    if (!isDown(this.status)) return;
    this.tries = 0;
    this.downSince = performance.now();
    this.redial();
  }

  /** Moves onto new relay credentials while the sound goes on. */
  renew(): void {
    if (!this.setup.calling || this.status !== "connected") return;
    this.enqueue(async () => {
      this.connection?.setConfiguration(await this.setup.relays.whenUsable());
      this.connection?.restartIce();
      await this.sendDescription("offer");
    });
  }

  receive({ attempt, offer, answer, candidates, again }: Message): void {
    const { calling } = this.setup;
    this.heardAt = performance.now();
    this.unansweredTries = 0;
    if (again) {
      const hasStalled = !this.isWorking && performance.now() > this.advancedAt + SHORTEST_TRY_MS;
      if (calling && hasStalled) this.redial();
      return;
    }
    this.enqueue(async () => {
      if (offer && attempt && !calling) await this.answer(attempt, offer);
      if (attempt !== this.attempt) return;
      if (answer) await this.acceptDescription("answer", answer);
      for (const candidate of candidates ?? []) {
        await this.connection?.addIceCandidate(candidate).catch(() => {});
      }
    });
  }

  close(): void {
    this.closed = true;
    this.connection?.close();
  }

  private tryAfter(waitMs: number): void {
    this.tryAt = performance.now() + waitMs + (this.setup.calling ? 0 : CALLER_FIRST_MS);
  }

  private countTry(): void {
    this.downSince ??= performance.now();
    this.tries += 1;
    this.noteAdvance();
  }

  /** A try is given up only once it has stalled. Starting over would slow a busy phone further. */
  private noteAdvance(): void {
    if (this.tries === 0) return;
    this.advancedAt = performance.now();
    this.tryAfter(Math.min(LONGEST_TRY_MS, FIRST_TRY_MS * 1.5 ** (this.tries - 1)));
  }

  private redial(): void {
    this.unansweredTries += 1;
    this.countTry();
    if (!this.setup.calling) {
      this.setup.send({ again: true });
      return;
    }
    this.enqueue(async () => {
      await this.connect(this.attempt + 1 + Math.floor(Math.random() * 2 ** 20));
      this.connection?.addTransceiver("audio");
      this.sendTrack();
      await this.sendDescription("offer");
    });
  }

  private async answer(attempt: number, offer: string): Promise<void> {
    if (attempt === this.attempt) {
      this.connection?.setConfiguration(await this.setup.relays.whenUsable());
    } else {
      this.countTry();
      await this.connect(attempt);
    }
    await this.acceptDescription("offer", offer);
    const channel = this.connection?.getTransceivers()[0];
    if (channel) channel.direction = "sendrecv";
    this.sendTrack();
    await this.sendDescription("answer");
  }

  private async connect(attempt: number): Promise<void> {
    const configuration = await this.setup.relays.whenUsable();
    if (this.closed) return;
    this.connection?.close();
    const connection = this.setup.relays.connect(configuration);
    this.connection = connection;
    this.attempt = attempt;
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === "connecting") this.noteAdvance();
      this.setup.changed();
    };
    connection.ontrack = ({ receiver }) => this.setup.play(receiver);
    const found: RTCIceCandidateInit[] = [];
    const sendFound = (): void => {
      while (found.length > 0) {
        this.setup.send({ attempt, candidates: found.splice(0, CANDIDATES_A_SIGNAL) });
      }
    };
    connection.onicecandidate = ({ candidate }) => {
      if (candidate && found.push(candidate.toJSON()) === 1) {
        setTimeout(() => this.enqueue(async () => sendFound()), CANDIDATE_BATCH_MS);
      }
    };
  }

  private async sendDescription(type: "offer" | "answer"): Promise<void> {
    const sdp = this.connection && (await describe(this.connection));
    if (sdp) this.setup.send({ attempt: this.attempt, [type]: sdp });
  }

  private async acceptDescription(type: "offer" | "answer", sdp: string): Promise<void> {
    await this.connection?.setRemoteDescription({ type, sdp: withBitrateCap(sdp) });
  }

  private sendTrack(): void {
    const sender = this.connection?.getSenders()[0];
    sender?.replaceTrack(this.track).catch(() => {});
  }

  /** A browser may close a connection itself, and a step that was waiting on it then never ends. */
  private get isWorking(): boolean {
    return this.steps !== undefined && this.connection?.signalingState !== "closed";
  }

  /** Steps wait for each other. One that fails leaves the call down, and `maintain` redials. */
  private enqueue(step: () => Promise<void>): void {
    if (this.connection?.signalingState === "closed") this.connection = this.steps = undefined;
    const steps = Promise.resolve(this.steps)
      .then(() => (this.closed ? undefined : step()))
      .then(() => this.noteAdvance(), console.warn)
      .then(() => {
        if (this.steps === steps) this.steps = undefined;
      });
    this.steps = steps;
  }
}
