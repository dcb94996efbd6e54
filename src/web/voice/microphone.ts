import { signal } from "@preact/signals";
import { allowRecording } from "../platform/sound.ts";

/** "none" covers a refusal too. "lost" is a microphone that a phone call or a cable took away. */
export type MicrophoneState = "asking" | "live" | "none" | "lost";

const CONSTRAINTS = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };

export class Microphone {
  readonly state = signal<MicrophoneState>("none");
  private device: MediaStreamTrack | undefined;
  private meter: AnalyserNode | undefined;
  /** Identifies the latest request for the device, while the browser is asking. */
  private request: object | undefined;

  get track(): MediaStreamTrack | null {
    return (this.state.value === "live" && this.device) || null;
  }

  /** From 0 to 1. */
  get level(): number {
    if (!this.meter) return 0;
    const samples = new Float32Array(this.meter.fftSize);
    this.meter.getFloatTimeDomainData(samples);
    return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  }

  async open(): Promise<void> {
    this.release();
    const request = {};
    this.request = request;
    this.updateState();
    allowRecording();
    // Plain HTTP and some chat apps' browsers have no `mediaDevices` at all.
    const stream = await navigator.mediaDevices
      ?.getUserMedia({ audio: CONSTRAINTS })
      .catch(() => {});
    const device = stream?.getAudioTracks()[0];
    // The person may have left while the browser was asking.
    if (this.request !== request) return device?.stop();
    this.request = undefined;
    this.device = device;
    if (device) device.onended = device.onmute = device.onunmute = () => this.updateState();
    this.updateState();
    if (!stream) return;
    const context = new AudioContext();
    this.meter = context.createAnalyser();
    context.createMediaStreamSource(stream).connect(this.meter);
  }

  release(): void {
    this.device?.stop();
    (this.meter?.context as AudioContext | undefined)?.close();
    this.device = this.meter = this.request = undefined;
    this.updateState();
  }

  /** Also called on a timer, since not every browser sends an event when the device goes. */
  updateState(): void {
    const { device, request } = this;
    if (!device) this.state.value = request ? "asking" : "none";
    else this.state.value = device.readyState === "ended" || device.muted ? "lost" : "live";
  }
}
