// Sounds are synthesised in the browser, so there is nothing to download.

import { computed, signal } from "@preact/signals";
import { prefs } from "./prefs.ts";
import {
  applauseSamples,
  clickSamples,
  flipsEndAt,
  moveSamples,
  SAMPLES_A_SECOND,
  type Samples,
} from "./synthesis.ts";

interface Chime {
  hertz: number[];
  gapSeconds: number;
  ringSeconds: number;
}

interface Cue {
  chime?: Chime;
  samples?: () => Samples;
  buzzMs?: number[];
}

const CUES = {
  place: { samples: () => moveSamples(0) },
  count: { samples: clickSamples },
  guessed: { chime: { hertz: [988, 1319], gapSeconds: 0.09, ringSeconds: 0.4 }, buzzMs: [40] },
  knock: { chime: { hertz: [659, 523], gapSeconds: 0.12, ringSeconds: 0.25 } },
  yourTurn: { chime: { hertz: [587, 784], gapSeconds: 0.11, ringSeconds: 0.35 }, buzzMs: [70] },
  hurry: { chime: { hertz: [880, 880], gapSeconds: 0.16, ringSeconds: 0.1 }, buzzMs: [40, 80, 40] },
  called: {
    chime: { hertz: [523, 659, 784, 659, 784], gapSeconds: 0.16, ringSeconds: 0.5 },
    buzzMs: [200, 100, 200],
  },
  win: {
    chime: { hertz: [523, 587, 659, 784, 880, 1047], gapSeconds: 0.1, ringSeconds: 0.7 },
    samples: applauseSamples,
  },
} satisfies Record<string, Cue>;

const AFTER_A_FRAME_MS = 20;

/** Each sound is worked out the first time that it is played. */
const buffers = new Map<string, AudioBuffer>();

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

/** The page's one audio context, whether or not cues are wanted. A second would cost a thread. */
export function runningAudio(): AudioContext {
  audioContext.value ??= new AudioContext();
  const audio = audioContext.value;
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/** Sound is wanted, but the browser plays none until the next tap. */
export const soundNeedsTap = computed(() => prefs.value.sound && !isUnlocked.value);

/** Browsers allow sound only after a tap or a key, and an iPhone stops it again for a call. */
export function allowSoundOnFirstTap(): void {
  const unlock = (): void => {
    isUnlocked.value = true;
    if (!prefs.value.sound || !window.AudioContext) return;
    if (audioSession && !isRecording) audioSession.type = "playback";
    const audio = runningAudio();
    audio.onstatechange = () => {
      isUnlocked.value = audio.state === "running";
    };
  };
  addEventListener("click", unlock);
  addEventListener("keydown", unlock);
}

/** `afterFlips` holds a chime back until so many gotis have been heard to turn. */
export function playCue(name: keyof typeof CUES, afterFlips = 0): void {
  const { chime, samples, buzzMs }: Cue = CUES[name];
  if (buzzMs && prefs.value.sound) navigator.vibrate?.(buzzMs);
  if (samples) playSamples(name, samples);
  if (chime) playChime(chime, afterFlips && flipsEndAt(afterFlips));
}

/** A goti lands, and so many turn over. */
export function playGotis(flips: number): void {
  playSamples(`${flips} flips`, () => moveSamples(flips));
}

function speaker(): AudioContext | null {
  const audio = audioContext.value;
  return prefs.value.sound && audio?.state === "running" ? audio : null;
}

function playSamples(name: string, workOut: () => Samples): void {
  const audio = speaker();
  if (!audio) return;
  const play = (buffer: AudioBuffer): void => {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start();
  };
  const workOutAndPlay = (): void => {
    const samples = workOut();
    const buffer = audio.createBuffer(1, samples.length, SAMPLES_A_SECOND);
    buffer.copyToChannel(samples, 0);
    buffers.set(name, buffer);
    play(buffer);
  };
  const known = buffers.get(name);
  if (known) play(known);
  // A new sound takes a few milliseconds, for which the move's first frame should not wait.
  else setTimeout(workOutAndPlay, AFTER_A_FRAME_MS);
}

function playChime({ hertz, gapSeconds, ringSeconds }: Chime, delaySeconds: number): void {
  const audio = speaker();
  if (!audio) return;
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + delaySeconds + index * gapSeconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ringSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ringSeconds);
  }
}
