// What each lesson asks. `tests/engine/lessons.rs` checks the answers in `puzzles.json`.

import { readSaved, writeSaved } from "../../platform/saved.ts";
import type { Frame } from "../../wire/types.ts";
import { ask, frameAfter } from "../engine/client.ts";
import puzzles from "./puzzles.json" with { type: "json" };

/** A position with Kaala to move, and the moves that show the idea. */
export interface Task {
  moves: string;
  right: string[];
}

export const LESSONS = {
  basics: [
    { moves: "", right: ["f5"] },
    { moves: "f5f4e3d2d3c4", right: ["f3"] },
    { moves: "f5f4e3d2g4g5g3g2h4d6", right: ["f3"] },
    { moves: "f5f4e3d2g4g5g3g2h4d6f3", right: ["h1"] },
    { moves: "f5d6c5f6e7f4g5e6", right: ["e3"] },
  ],
  ...puzzles,
} satisfies Record<string, Task[]>;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

/** For each task of a lesson, its name in the ids of its sentences. */
export const STEP_NAMES = {
  basics: ["flip", "manyLines", "pass", "corner", "count"],
  corners: ["cornerFirst", "growFromCorner"],
  beside: ["besideAtASlant", "besideOnAnEdge"],
  few: ["flipFew", "leaveNoChoice"],
  endgame: ["countLastTwo", "thinkOfReply"],
} as const satisfies Record<LessonName, string[]>;

export const lessonsDone = (): unknown[] => [readSaved("lessons")].flat().filter(Boolean);

/** Someone who has done them all begins again. */
export const firstLessonToDo = (): LessonName =>
  LESSON_NAMES.find((name) => !lessonsDone().includes(name)) ?? "basics";

export function noteLessonDone(name: LessonName): void {
  writeSaved("lessons", [...new Set([...lessonsDone(), name])]);
}

/** The position after a move and, in the endgame, after each best move from there to the end. */
export async function outcomeOf(lesson: LessonName, moves: string): Promise<Frame[]> {
  const frame = await frameAfter(moves);
  const best = lesson === "endgame" && (await ask("advise", moves));
  return best ? [frame, ...(await outcomeOf(lesson, moves + best.square))] : [frame];
}
