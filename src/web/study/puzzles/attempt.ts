// How good a move is that someone tries in a puzzle, and what the caption says of it.

import type { Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { CaptionText } from "../Caption.tsx";
import { ask } from "../engine/client.ts";
import { plyCount } from "../moves.ts";
import type { Puzzle } from "./puzzles.ts";

/** Two estimates closer than this are as good as each other. */
const ESTIMATE_TOLERANCE_GOTIS = 2;

type Outcome = "best" | "better" | "no_better" | "as_played";

export type Attempt =
  | { kind: "looking" }
  /** The outcome is missing while it is worked out. */
  | { kind: "tried"; square: string; after: Frame; outcome?: Outcome }
  | { kind: "answer" };

export async function judge(puzzle: Puzzle, square: string): Promise<Outcome> {
  if (square === puzzle.better) return "best";
  if (square === puzzle.played) return "as_played";
  const { loss, exact } = await ask("assess", puzzle.moves + square, plyCount(puzzle.moves));
  const tolerance = exact ? 0 : ESTIMATE_TOLERANCE_GOTIS;
  return loss <= tolerance ? "best" : loss < puzzle.loss - tolerance ? "better" : "no_better";
}

export function describe(
  attempt: Attempt,
  { by, played, better, loss, exact }: Puzzle,
): CaptionText {
  if (attempt.kind === "looking")
    return { title: t("review.findBetter"), text: t("review.findIt", { by, played }) };
  if (attempt.kind === "answer") {
    return {
      title: t("review.insteadOf", { better, played }),
      text: t(exact ? "review.exactGain" : "review.aboutGain", {
        who: by,
        gotis: Math.round(loss),
      }),
    };
  }
  const { square, outcome } = attempt;
  if (!outcome) return { title: square, text: t("review.analysing") };
  const title = outcome === "best" ? t("review.foundIt") : t("review.notYet");
  return { title, text: t(`review.verdict.${outcome}`, { square, played }) };
}
