// What every legal move is worth, written on its square.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { placeOf } from "../board/squares.ts";
import { toast } from "../ui/Toast.tsx";
import type { Worths } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { ask, startEngine } from "./engine/client.ts";

/** Someone who is stepping through a game leaves a position sooner than this. */
const SETTLE_MS = 200;

/** The worths after `moves`, or null until they are known. With no `moves` it asks for nothing. */
export function useWorths(moves: string | null): Worths | null {
  const [known, setKnown] = useState<{ moves: string; worths: Worths } | null>(null);
  useEffect(() => {
    if (moves === null) return;
    let isWanted = true;
    let solver: ReturnType<typeof startEngine> | undefined;
    const find = async (): Promise<void> => {
      const quick = await ask("quickWorths", moves);
      if (!isWanted) return;
      setKnown({ moves, worths: quick });
      if (!quick.solvable) return;
      solver = startEngine();
      setKnown({ moves, worths: await solver.ask("worths", moves).finally(solver.stop) });
    };
    const timer = setTimeout(() => find().catch(() => toast(t("common.couldNotLoad"))), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      solver?.stop();
    };
  }, [moves]);
  return known?.moves === moves ? known.worths : null;
}

const signed = (gotis: number): string => (gotis > 0 ? `+${gotis}` : `${gotis}`.replace("-", "−"));

/** Goes over a board. */
export function MoveWorths({ worths }: { worths: Worths | null }): VNode | null {
  if (!worths?.moves.length) return null;
  const moves = worths.moves.map(({ square, margin }) => ({ square, gotis: Math.round(margin) }));
  return (
    <ul class="worths" aria-label={t("review.worths")}>
      {moves.map(({ square, gotis }) => (
        <li key={square} class={gotis === moves[0]?.gotis ? "best" : ""} style={placeOf(square)}>
          <span class="unseen">{square} </span>
          <b>{signed(gotis)}</b>
        </li>
      ))}
    </ul>
  );
}
