// The engine's Web Worker. It is bundled as a classic script, which every browser can start.

import start, * as wasm from "../../../build/engine/engine.js";
import type { Assessment, Frame, PalatMoment, TranscriptError } from "../wire/types.ts";

/** From the build. */
declare const ENGINE_MODULE: string;

/** `src/browser.rs` documents these. */
const CALLS = {
  frames: (moves: string): Frame[] => JSON.parse(wasm.frames(moves)),
  chooseMove: (moves: string, level: number, seed: number): string | null =>
    JSON.parse(wasm.chooseMove(moves, level, seed)),
  hint: (moves: string): string | null => JSON.parse(wasm.hint(moves)),
  readTranscript: (text: string): { moves: string } | { error: TranscriptError } =>
    JSON.parse(wasm.readTranscript(text)),
  assess: (moves: string, ply: number): Assessment => JSON.parse(wasm.assess(moves, ply)),
  palatMoment: (moves: string, assessments: Assessment[]): PalatMoment | null =>
    JSON.parse(wasm.palatMoment(moves, JSON.stringify(assessments))),
};

export type Calls = typeof CALLS;
export type Question = { name: keyof Calls; args: unknown[] };
export type Reply = { answer: unknown } | { failure: string };

const started = start({ module_or_path: ENGINE_MODULE });
// Each question reports a failed download; until one comes, it is nobody's error.
started.catch(() => {});

// Replies go out in the order of their questions.
addEventListener("message", ({ data: { name, args } }: MessageEvent<Question>) => {
  started
    .then((): Reply => ({ answer: Reflect.apply(CALLS[name], null, args) }))
    .catch((error): Reply => ({ failure: String(error) }))
    .then((reply) => postMessage(reply));
});
