import { useEffect, useState } from "preact/hooks";
import { toast } from "../../ui/Toast.tsx";
import type { Assessment, Frame, PalatMoment } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { ask, frameAfter } from "../engine/client.ts";

/** With the position that the better move would have led to. */
export type Moment = PalatMoment & { instead: Frame };

export interface Analysis {
  /** From the start, as far as the engine has got. */
  assessments: Assessment[];
  /** Undefined until the analysis is over, and null if no move stands out. */
  moment?: Moment | null;
}

/** One position at a time, so that there is progress to show and closing the review stops it. */
export function useAnalysis(moves: string): Analysis {
  const [analysis, setAnalysis] = useState<Analysis>({ assessments: [] });
  useEffect(() => {
    let wanted = true;
    const analyse = async (): Promise<void> => {
      let assessments: Assessment[] = [];
      while (assessments.length <= moves.length / 2) {
        assessments = [...assessments, await ask("assess", moves, assessments.length)];
        if (!wanted) return;
        setAnalysis({ assessments });
      }
      setAnalysis({ assessments, moment: await findMoment(moves, assessments) });
    };
    analyse().catch(() => toast(t.couldNotLoad));
    return () => {
      wanted = false;
    };
  }, [moves]);
  return analysis;
}

async function findMoment(moves: string, assessments: Assessment[]): Promise<Moment | null> {
  const moment = await ask("palatMoment", moves, assessments);
  if (!moment) return null;
  return { ...moment, instead: await frameAfter(moves.slice(0, moment.ply * 2) + moment.better) };
}
