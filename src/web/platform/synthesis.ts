// Wood and hands, worked out sample by sample. Nothing here needs a browser.

export const SAMPLES_A_SECOND = 24_000;

/** The first goti turns this long after the move lands, and the rest follow at this pace. */
const FIRST_FLIP_SECONDS = 0.16;
const NEXT_FLIP_SECONDS = 0.065;

const APPLAUSE_SECONDS = 3;
const CLAPPERS = 14;

export type Samples = Float32Array<ArrayBuffer>;

/** One of the ways in which a struck thing rings. It fades to a third in `fadeSeconds`. */
type Mode = [hertz: number, loudness: number, fadeSeconds: number];

/** A struck disc rings at these uneven multiples of its lowest note, and not for long. */
const discModes = (hertz: number): Mode[] => [
  [hertz, 0.5, 0.011],
  [hertz * 1.73, 0.35, 0.007],
  [hertz * 2.33, 0.25, 0.005],
  [hertz * 3.91, 0.15, 0.002],
];
/** A phone's speaker gives little under 400 Hz. */
const BOARD_MODES: Mode[] = [
  [240, 0.3, 0.022],
  [470, 0.4, 0.018],
  [730, 0.25, 0.012],
];

/** When the last of so many flips is heard. */
export const flipsEndAt = (flips: number): number => FIRST_FLIP_SECONDS + flips * NEXT_FLIP_SECONDS;

/** A goti set down on the board, and then a lighter click for each that turns, rising in pitch. */
export function moveSamples(flips: number): Samples {
  const sound = silence(flipsEndAt(flips) + 0.05);
  mix(sound, struck([...discModes(1250), ...BOARD_MODES]), 0, 0.45);
  for (let flip = 0; flip < flips; flip++) {
    const pitch = 1500 * 1.025 ** flip;
    mix(sound, struck(discModes(pitch)), flipsEndAt(flip) + between(0, 0.012), between(0.25, 0.35));
  }
  return sound;
}

/** One goti dropped on a pile. */
export function clickSamples(): Samples {
  const sound = silence(0.06);
  mix(sound, struck(discModes(1900)), 0, 0.22);
  return sound;
}

/** A roomful of people, each with hands and a pace of their own, who start and tire apart. */
export function applauseSamples(): Samples {
  const sound = silence(APPLAUSE_SECONDS);
  for (let clapper = 0; clapper < CLAPPERS; clapper++) {
    const hands = clap(between(700, 2400));
    const gap = between(0.19, 0.29);
    const stopsAt = between(0.55, 0.97) * APPLAUSE_SECONDS;
    for (let at = between(0, 0.4); at < stopsAt; at += gap * between(0.9, 1.1)) {
      mix(sound, hands, at, between(0.12, 0.3) * (1 - (at / APPLAUSE_SECONDS) ** 3));
    }
  }
  return sound;
}

function struck(modes: Mode[]): Samples {
  const longest = Math.max(...modes.map(([, , fadeSeconds]) => fadeSeconds));
  const sound = silence(5 * longest);
  for (const [hertz, loudness, fadeSeconds] of modes) {
    const ringing = resonate(silence(5 * fadeSeconds).fill(1, 0, 1), hertz, fadeSeconds);
    mix(sound, ringing, 0, loudness);
  }
  return sound;
}

/** A burst of noise, coloured by the hollow between two palms. */
function clap(hertz: number): Samples {
  const burst = silence(0.07).map(
    (_, at) => between(-1, 1) * Math.exp(-at / (0.012 * SAMPLES_A_SECOND)),
  );
  return resonate(burst, hertz, 0.0005);
}

/** What something that rings at `hertz` makes of a sound, scaled so that its peak is 1. */
function resonate(sound: Samples, hertz: number, fadeSeconds: number): Samples {
  const kept = Math.exp(-1 / (fadeSeconds * SAMPLES_A_SECOND));
  const swing = 2 * kept * Math.cos((2 * Math.PI * hertz) / SAMPLES_A_SECOND);
  let last = 0;
  let beforeLast = 0;
  let peak = 0;
  const ringing = sound.map((push) => {
    const now = push + swing * last - kept * kept * beforeLast;
    beforeLast = last;
    last = now;
    peak = Math.max(peak, Math.abs(now));
    return now;
  });
  return ringing.map((sample) => sample / peak);
}

function mix(into: Samples, sound: Samples, atSeconds: number, loudness: number): void {
  const place = into.subarray(Math.round(atSeconds * SAMPLES_A_SECOND));
  for (let at = 0; at < sound.length && at < place.length; at++) {
    place[at] = (place[at] as number) + (sound[at] as number) * loudness;
  }
}

const silence = (seconds: number): Samples =>
  new Float32Array(Math.ceil(seconds * SAMPLES_A_SECOND));

const between = (least: number, most: number): number => least + Math.random() * (most - least);
