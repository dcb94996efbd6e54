import { signal } from "@preact/signals";
import { allowRecording } from "../platform/sound.ts";
import { Meter } from "./meter.ts";

/**
 * "closed" has not been asked for, and "none" could not be had. "lost" is a microphone that a phone
 * call or a cable took away.
 */
type MicrophoneState = "closed" | "asking" | "live" | "none" | "lost";

/** Why there is no microphone. Each reason has its own advice. */
type MicrophoneTrouble = "refused" | "busy" | "absent" | "unsupported";

const TROUBLE_BY_ERROR: Record<string, MicrophoneTrouble> = {
  NotAllowedError: "refused",
  NotReadableError: "busy",
  AbortError: "busy",
  NotFoundError: "absent",
  OverconstrainedError: "absent",
};

const CONSTRAINTS = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };

export class Microphone {
  readonly state = signal<MicrophoneState>("closed");
  readonly trouble = signal<MicrophoneTrouble | null>(null);
  private device: MediaStreamTrack | undefined;
  private meter: Meter | undefined;
  /** Identifies the latest request for the device, while the browser is asking. */
  private request: object | undefined;

  get track(): MediaStreamTrack | null {
    return (this.state.value === "live" && this.device) || null;
  }

  /** From 0 to 1. */
  get level(): number {
    return this.meter?.level ?? 0;
  }

  async open(): Promise<void> {
    this.release();
    const request = {};
    this.request = request;
    this.updateState();
    allowRecording();
    const [stream, trouble] = await askForMicrophone();
    const device = stream?.getAudioTracks()[0];
    // The person may have left while the browser was asking.
    if (this.request !== request) return device?.stop();
    this.request = undefined;
    this.trouble.value = trouble;
    this.device = device;
    if (device) device.onended = device.onmute = device.onunmute = () => this.updateState();
    this.meter = device && new Meter(device);
    this.updateState();
  }

  release(): void {
    this.device?.stop();
    this.meter?.close();
    this.device = this.meter = this.request = undefined;
    this.trouble.value = null;
    this.updateState();
  }

  /** Also called on a timer, since not every browser sends an event when the device goes. */
  updateState(): void {
    const { device, request } = this;
    if (!device) this.state.value = request ? "asking" : this.trouble.value ? "none" : "closed";
    else this.state.value = device.readyState === "ended" || device.muted ? "lost" : "live";
  }
}

async function askForMicrophone(): Promise<[MediaStream, null] | [null, MicrophoneTrouble]> {
  try {
    return [await navigator.mediaDevices.getUserMedia({ audio: CONSTRAINTS }), null];
  } catch (error) {
    // Plain HTTP and some chat apps' browsers have no `mediaDevices` at all.
    return [null, TROUBLE_BY_ERROR[(error as Error).name] ?? "unsupported"];
  }
}
