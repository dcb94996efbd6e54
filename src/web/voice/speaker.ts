import type { PersonId } from "../wire/types.ts";

/** Plays one person. It starts silent, and is silenced with `muted` since iOS ignores `volume`. */
export class Speaker {
  /** The browser wants a tap before it will play. */
  blocked = false;
  private readonly audio = new Audio();

  constructor(
    person: PersonId,
    private readonly changed: () => void,
  ) {
    this.audio.muted = true;
    this.audio.dataset.person = String(person);
    // A phone call pauses it, and nothing starts it again.
    this.audio.onpause = () => this.play();
    document.body.append(this.audio);
  }

  get audible(): boolean {
    return !this.audio.muted;
  }

  set audible(audible: boolean) {
    this.audio.muted = !audible;
  }

  attach(track: MediaStreamTrack): void {
    this.audio.srcObject = new MediaStream([track]);
    this.play();
  }

  play(): void {
    if (!this.audio.srcObject || !this.audio.paused) return;
    this.setBlocked(false);
    // An abort means only that a newer track took this one's place.
    this.audio.play().catch(({ name }: Error) => this.setBlocked(name !== "AbortError"));
  }

  close(): void {
    this.audio.srcObject = null;
    this.audio.remove();
  }

  private setBlocked(blocked: boolean): void {
    this.blocked = blocked;
    this.changed();
  }
}
