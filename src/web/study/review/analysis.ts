// A review's figures: a first answer soon, and then a thorough one while the reader looks.

import { useEffect, useState } from "preact/hooks";
import { toast } from "../../ui/Toast.tsx";
import type { Assessment, Mistake, PlayedGame, Verdict } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { type Ask, startEngine } from "../engine/client.ts";
import { plyCount } from "../moves.ts";

export interface Analysis {
  /** From the start, as far as the engine has got. */
  assessments: Assessment[];
  /** Until `isFinal`, only those that the thorough answer is likely to confirm. */
  mistakes: Mistake[];
  /** Undefined until the engine is sure enough, and null if no move stands out. */
  moment?: Mistake | null;
  /** From 0 to 1, over both answers. */
  progress: number;
  isFinal?: boolean;
}

const NOTHING_YET: Analysis = { assessments: [], mistakes: [], progress: 0 };

/** One position at a time, so that there is progress to show and closing the review stops it. */
export function useAnalysis(game: PlayedGame): Analysis {
  const [analysis, setAnalysis] = useState(NOTHING_YET);
  useEffect(() => {
    const engine = startEngine();
    analyse(game, engine.ask, (news) => setAnalysis((known) => ({ ...known, ...news })))
      .catch(() => toast(t("common.couldNotLoad")))
      .finally(engine.stop);
    return engine.stop;
  }, [game]);
  return analysis;
}

async function analyse(
  game: PlayedGame,
  think: Ask,
  report: (news: Partial<Analysis>) => void,
): Promise<void> {
  const positions = plyCount(game.moves) + 1;
  const assessments: Assessment[] = [];
  const reportStep = (steps: number): void =>
    report({ assessments: [...assessments], progress: steps / (2 * positions) });
  for (let ply = 0; ply < positions; ply++) {
    assessments.push(await think("glance", game.moves, ply));
    reportStep(ply + 1);
  }
  const first = await think("firstVerdict", game, assessments);
  report({ mistakes: first.mistakes, moment: momentOf(first) });
  // Backwards, because the positions that can be solved matter most.
  for (let ply = positions - 1; ply >= 0; ply--) {
    if (!assessments[ply]?.exact) assessments[ply] = await think("assess", game.moves, ply);
    reportStep(2 * positions - ply);
  }
  const last = await think("finalVerdict", game, assessments, first.moment);
  report({ mistakes: last.mistakes, moment: momentOf(last) ?? null, isFinal: true });
}

const momentOf = ({ mistakes, moment }: Verdict): Mistake | undefined =>
  mistakes.find(({ ply }) => ply === moment);
