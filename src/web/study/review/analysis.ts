// A review's figures: a first answer soon, and then a thorough one while the reader looks.

import { useEffect, useState } from "preact/hooks";
import { toast } from "../../ui/Toast.tsx";
import type { Assessment, Frame, PalatMoment, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { ask, frameAfter, startEngine } from "../engine/client.ts";
import { plyCount, upTo } from "../moves.ts";

/** With the position that the better move would have led to. */
export type Moment = PalatMoment & { instead: Frame };

export interface Analysis {
  /** From the start, as far as the engine has got. */
  assessments: Assessment[];
  /** Undefined until the first answer, and null if no move stands out. */
  moment?: Moment | null;
  isFinal?: boolean;
}

/** One position at a time, so that there is progress to show and closing the review stops it. */
export function useAnalysis(game: PlayedGame): Analysis {
  const [analysis, setAnalysis] = useState<Analysis>({ assessments: [] });
  useEffect(() => {
    const engine = startEngine();
    analyse(game, engine.ask, setAnalysis)
      .catch(() => toast(t("common.couldNotLoad")))
      .finally(engine.stop);
    return engine.stop;
  }, [game]);
  return analysis;
}

async function analyse(
  game: PlayedGame,
  think: typeof ask,
  report: (analysis: Analysis) => void,
): Promise<void> {
  const assessments: Assessment[] = [];
  for (let ply = 0; ply <= plyCount(game.moves); ply++) {
    assessments.push(await think("glance", game.moves, ply));
    report({ assessments: [...assessments] });
  }
  const moment = await findMoment(game, assessments);
  // Backwards, because the positions that can be solved matter most.
  for (let ply = assessments.length - 1; ply >= 0; ply--) {
    if (assessments[ply]?.exact) continue;
    report({ assessments: [...assessments], moment });
    assessments[ply] = await think("assess", game.moves, ply);
  }
  report({ assessments, moment: await findMoment(game, assessments), isFinal: true });
}

async function findMoment(game: PlayedGame, assessments: Assessment[]): Promise<Moment | null> {
  const moment = await ask("turningPoint", game, assessments);
  if (!moment) return null;
  return { ...moment, instead: await frameAfter(upTo(game.moves, moment.ply) + moment.better) };
}
