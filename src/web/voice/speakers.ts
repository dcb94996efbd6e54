import type { PersonId } from "../wire/types.ts";
import { Meter } from "./meter.ts";

/** A speaker that gets no packets is not measured. */
const LEVEL_LASTS_MS = 500;

/** Plays one person. It starts silent, and is silenced with `muted` since iOS ignores `volume`. */
class Speaker {
  /** The browser wants a tap before it will play. */
  blocked = false;
  readonly audio = new Audio();
  private lastPacket: number | undefined;
  private lastPacketAt = -Infinity;
  private readonly meter: Meter;

  constructor(
    person: PersonId,
    private readonly receiver: RTCRtpReceiver,
    private readonly changed: () => void,
  ) {
    this.meter = new Meter(receiver.track);
    this.audio.muted = true;
    this.audio.dataset.person = String(person);
    this.audio.srcObject = new MediaStream([receiver.track]);
    // A phone call pauses the audio, and the browser does not start it again.
    this.audio.onpause = () => this.play();
    document.body.append(this.audio);
  }

  /** Even a muted feed sends a few packets a second. They can be seen only while they are played. */
  get msSincePacket(): number {
    const packet = this.receiver.getSynchronizationSources()[0]?.rtpTimestamp ?? this.lastPacket;
    if (this.blocked || packet !== this.lastPacket) this.lastPacketAt = performance.now();
    this.lastPacket = packet;
    return performance.now() - this.lastPacketAt;
  }

  /** From 0 to 1. */
  get level(): number {
    return this.msSincePacket < LEVEL_LASTS_MS ? this.meter.level : 0;
  }

  play(): void {
    if (!this.audio.srcObject || !this.audio.paused) return;
    this.setBlocked(false);
    // An abort means only that this speaker was closed meanwhile.
    this.audio.play().catch(({ name }: Error) => this.setBlocked(name !== "AbortError"));
  }

  close(): void {
    this.meter.close();
    this.audio.srcObject = null;
    this.audio.remove();
  }

  private setBlocked(blocked: boolean): void {
    this.blocked = blocked;
    this.changed();
  }
}

/** A speaker for each person whose sound has a path to this page. */
export class Speakers {
  private readonly byPerson = new Map<PersonId, Speaker>();

  constructor(private readonly changed: () => void) {}

  get needsTap(): boolean {
    return [...this.byPerson.values()].some(({ audio, blocked }) => blocked && !audio.muted);
  }

  of(person: PersonId): Speaker | undefined {
    return this.byPerson.get(person);
  }

  attach(person: PersonId, receiver: RTCRtpReceiver): void {
    this.detach(person);
    const speaker = new Speaker(person, receiver, this.changed);
    this.byPerson.set(person, speaker);
    speaker.play();
  }

  detach(person: PersonId): void {
    this.of(person)?.close();
    this.byPerson.delete(person);
  }

  setAudible(isAudible: (person: PersonId) => boolean): void {
    for (const [person, { audio }] of this.byPerson) audio.muted = !isAudible(person);
  }

  play(): void {
    for (const speaker of this.byPerson.values()) speaker.play();
  }
}
