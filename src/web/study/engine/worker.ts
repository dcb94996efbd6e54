// The engine's Web Worker. It is bundled as a classic script, which every browser can start.

import { expose } from "comlink";
import start, * as wasm from "../../../../build/engine/engine.js";
import type { Assessment, Frame, PalatMoment, TranscriptError } from "../../wire/types.ts";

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

/** `start` downloads the module, and must finish before any other call. */
export type Engine = Calls & { start: () => Promise<void> };

expose({
  ...CALLS,
  start: async () => void (await start({ module_or_path: ENGINE_MODULE })),
} satisfies Engine);
