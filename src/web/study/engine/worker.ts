// The engine's Web Worker. It is bundled as a classic script, which every browser can start.

import { expose } from "comlink";
import start, * as wasm from "../../../../build/engine/engine.js";
import type {
  Advice,
  Assessment,
  Frame,
  PlayedGame,
  Reading,
  TranscriptError,
  Verdict,
  Worths,
} from "../../wire/types.ts";

/** `src/browser.rs` documents these. */
const CALLS = {
  frames: (moves: string): Frame[] => JSON.parse(wasm.frames(moves)),
  chooseMove: (moves: string, level: number, seed: number): string | null =>
    JSON.parse(wasm.chooseMove(moves, level, seed)),
  advise: (moves: string): Advice | null => JSON.parse(wasm.advise(moves)),
  readGames: (text: string): { reading: Reading } | { error: TranscriptError } =>
    JSON.parse(wasm.readGames(text)),
  linkPath: (game: PlayedGame): string => JSON.parse(wasm.linkPath(JSON.stringify(game))),
  exportGame: (game: PlayedGame): string => JSON.parse(wasm.exportGame(JSON.stringify(game))),
  glance: (moves: string, ply: number): Assessment => JSON.parse(wasm.glance(moves, ply)),
  assess: (moves: string, ply: number): Assessment => JSON.parse(wasm.assess(moves, ply)),
  firstVerdict: (game: PlayedGame, assessments: Assessment[]): Verdict =>
    JSON.parse(wasm.firstVerdict(JSON.stringify(game), JSON.stringify(assessments))),
  finalVerdict: (game: PlayedGame, assessments: Assessment[], moment: number | null): Verdict =>
    JSON.parse(wasm.finalVerdict(JSON.stringify(game), JSON.stringify(assessments), moment)),
  quickWorths: (moves: string): Worths => JSON.parse(wasm.quickWorths(moves)),
  worths: (moves: string): Worths => JSON.parse(wasm.worths(moves)),
  isGame: (moves: string): boolean => JSON.parse(wasm.isGame(moves)),
};

export type Calls = typeof CALLS;

/** `start` downloads the module, and must finish before any other call. */
export type Engine = Calls & { start: () => Promise<void> };

expose({
  ...CALLS,
  start: async () => void (await start()),
} satisfies Engine);
