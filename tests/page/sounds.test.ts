// The sounds of wood and hands, measured by their samples.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  applauseSamples,
  clickSamples,
  moveSamples,
  SAMPLES_A_SECOND,
} from "../../src/web/platform/synthesis.ts";

const peakOf = (samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);

/** The seconds at which a sound suddenly gets loud. */
function strikesIn(samples) {
  const slice = SAMPLES_A_SECOND / 200;
  const peaks = Array.from({ length: samples.length / slice }, (_, at) =>
    peakOf(samples.subarray(at * slice, (at + 1) * slice)),
  );
  const isSudden = (at) => peaks[at] > 0.08 && peaks[at] > 2 * (peaks[at - 1] ?? 0);
  return [...peaks.keys()].filter((at) => isSudden(at) && !isSudden(at - 1)).map((at) => at / 200);
}

test("a move is one knock, and one click for each goti that it flips", () => {
  for (const flips of [0, 1, 2, 6, 18])
    assert.equal(strikesIn(moveSamples(flips)).length, 1 + flips);
  assert.ok(strikesIn(moveSamples(1)).at(-1) < 0.25);
  assert.ok(strikesIn(moveSamples(18)).at(-1) > 1);
});

test("applause is many claps, and lasts", () => {
  const claps = strikesIn(applauseSamples());
  assert.ok(claps.length > 20 && claps.at(-1) > 1.5, String(claps));
});

test("every sound can be heard, does not clip, and ends in silence", () => {
  for (const samples of [moveSamples(0), moveSamples(18), clickSamples(), applauseSamples()]) {
    assert.ok(peakOf(samples) > 0.1 && peakOf(samples) < 1, String(peakOf(samples)));
    assert.ok(peakOf(samples.subarray(-50)) < 0.01);
  }
});
