// Sounds are synthesised in the browser, so there is nothing to download.

import { computed, signal } from "@preact/signals";
import { prefs } from "./prefs.ts";

interface Cue {
  hertz: number[];
  gapSeconds: number;
  ringSeconds: number;
  buzzMs?: number[];
}

const CUES = {
  place: { hertz: [330], gapSeconds: 0, ringSeconds: 0.09 },
  count: { hertz: [660], gapSeconds: 0, ringSeconds: 0.03 },
  guessed: { hertz: [988, 1319], gapSeconds: 0.09, ringSeconds: 0.4, buzzMs: [40] },
  knock: { hertz: [659, 523], gapSeconds: 0.12, ringSeconds: 0.25 },
  bigFlip: { hertz: [392, 440, 523, 587, 659, 784], gapSeconds: 0.06, ringSeconds: 0.2 },
  yourTurn: { hertz: [587, 784], gapSeconds: 0.11, ringSeconds: 0.35, buzzMs: [70] },
  hurry: { hertz: [880, 880], gapSeconds: 0.16, ringSeconds: 0.1, buzzMs: [40, 80, 40] },
  called: {
    hertz: [523, 659, 784, 659, 784],
    gapSeconds: 0.16,
    ringSeconds: 0.5,
    buzzMs: [200, 100, 200],
  },
  win: { hertz: [523, 587, 659, 784, 880, 1047], gapSeconds: 0.1, ringSeconds: 0.7 },
} satisfies Record<string, Cue>;

const audioContext = signal<AudioContext | null>(null);
const isUnlocked = signal(false);

/** Only Safari has it. Unless its type is "playback", an iPhone's silent switch mutes every cue. */
const { audioSession } = navigator as { audioSession?: { type: string } };
let isRecording = false;

/** Call it before opening the microphone, which a "playback" session would refuse. */
export function allowRecording(): void {
  isRecording = true;
  if (audioSession) audioSession.type = "auto";
}

/** Sound is wanted, but the browser plays none until the next tap. */
export const soundNeedsTap = computed(() => prefs.value.sound && !isUnlocked.value);

/** Browsers allow sound only after a tap or a key, and an iPhone stops it again for a call. */
export function allowSoundOnFirstTap(): void {
  const unlock = (): void => {
    isUnlocked.value = true;
    if (!prefs.value.sound || !window.AudioContext) return;
    if (audioSession && !isRecording) audioSession.type = "playback";
    audioContext.value ??= new AudioContext();
    const audio = audioContext.value;
    audio.onstatechange = () => {
      isUnlocked.value = audio.state === "running";
    };
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", unlock);
  addEventListener("keydown", unlock);
}

export function playCue(name: keyof typeof CUES): void {
  if (!prefs.value.sound) return;
  const { hertz, gapSeconds, ringSeconds, buzzMs }: Cue = CUES[name];
  if (buzzMs) navigator.vibrate?.(buzzMs);
  const audio = audioContext.value;
  if (audio?.state !== "running") return;
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * gapSeconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ringSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ringSeconds);
  }
}
