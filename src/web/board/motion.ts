// How a goti lands, and how it turns over.

import type { Appearance } from "./appearance.ts";
import type { Pose } from "./drawing.ts";

const LAND_MS = 160;
/** Flips ripple outward a square each beat. */
const BEAT_MS = 80;
const SLOW_BEAT_MS = 320;
const BEATS_TO_TURN = 5;
/** Where nothing may move, a flipped goti's square is lit for this long instead. */
const LIT_MS = 1200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface Motion {
  /** Until then its pose does not change, so it needs no drawing. */
  stillUntil: number;
  /** Undefined once it is over. */
  poseAt: (now: number) => Pose | undefined;
}

interface Timing {
  now: number;
  /** How many squares lie between this one and the move. */
  ripple: number;
  slow: boolean;
}

export function motionBetween(
  was: Appearance,
  { goti, mark }: Appearance,
  { now, ripple, slow }: Timing,
): Motion | null {
  // Whoever tapped has seen their goti land already.
  if (!goti || was.hint?.kind === "pressed") return null;
  const lit = mark === "flipped";
  if (reducedMotion.matches) {
    return lit ? timedMotion(now + LIT_MS, 0, () => ({ side: goti, lit })) : null;
  }
  const oldSide = was.goti;
  if (!oldSide) {
    return timedMotion(now, LAND_MS, (done) => {
      const size = 1 - 0.3 * (1 - done) ** 2;
      return { side: goti, width: size, height: size };
    });
  }
  // It narrows to its edge and opens again, with its old side showing until halfway.
  const beatMs = slow ? SLOW_BEAT_MS : BEAT_MS;
  return timedMotion(now + ripple * beatMs, BEATS_TO_TURN * beatMs, (done) => ({
    side: done < 0.5 ? oldSide : goti,
    width: Math.max(0.04, Math.abs(Math.cos(done * Math.PI))),
    height: 1 + 0.05 * Math.sin(done * Math.PI),
    lit,
  }));
}

function timedMotion(startsAt: number, ms: number, pose: (done: number) => Pose): Motion {
  const poseAt = (now: number): Pose | undefined =>
    now < startsAt + ms ? pose(now > startsAt ? (now - startsAt) / ms : 0) : undefined;
  return { stillUntil: startsAt, poseAt };
}
