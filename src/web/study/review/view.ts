// What a review has on its board, and how that changes by itself.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { ask, frameAfter } from "../engine/client.ts";
import { upTo } from "../moves.ts";
import type { Moment } from "./analysis.ts";

/** How long the palat moment's move hovers over its square before it lands. */
const HOVER_MS = 1400;
/** Two estimates closer than this are as good as each other. */
const ESTIMATE_TOLERANCE_GOTIS = 2;

export type Verdict = "best" | "better" | "no_better" | "as_played";

export type View =
  | { kind: "position"; ply: number }
  | { kind: "no_moment" }
  | { kind: "played" | "better"; moment: Moment; landed: boolean }
  /** The reader looks for the better move. A verdict is missing while it is worked out. */
  | { kind: "search"; moment: Moment; attempt?: { after: Frame; verdict?: Verdict } };

export const momentView = (moment: Moment | null): View =>
  moment ? { kind: "played", moment, landed: false } : { kind: "no_moment" };

type SetView = (view: View | ((now: View | null) => View | null)) => void;

/** Null until the reader chooses; if they have not by the first answer, the moment plays. */
export function useView(moment: Moment | null | undefined): [View | null, SetView] {
  const [view, setView] = useState<View | null>(null);
  const earlier = useRef(moment);
  useLayoutEffect(() => {
    const before = earlier.current;
    earlier.current = moment;
    if (moment === undefined) return;
    const moved = before !== undefined && before?.ply !== moment?.ply;
    if (moved)
      toast(moment ? t("review.momentMoved", { number: moment.ply + 1 }) : t("review.momentGone"));
    setView((now) => {
      if (!now || now.kind === "no_moment") return momentView(moment);
      // Someone who is stepping or searching is left where they are.
      if (now.kind === "position" || now.kind === "search") return now;
      if (moment?.ply !== now.moment.ply) return momentView(moment);
      // One estimate is not worth changing for another under the reader's eyes.
      return moment.exact ? { ...now, moment } : now;
    });
  }, [moment]);
  useEffect(() => {
    if (!view || !("landed" in view) || view.landed) return;
    const land = (): void => setView((now) => (now === view ? { ...view, landed: true } : now));
    const timer = setTimeout(land, HOVER_MS);
    return () => clearTimeout(timer);
  }, [view]);
  return [view, setView];
}

/** How many of the game's own moves the view follows. */
export function plyOf(view: View | null, end: number): number {
  if (!view || view.kind === "no_moment") return end;
  return view.kind === "position" ? view.ply : view.moment.ply + (view.kind === "search" ? 0 : 1);
}

export function sceneOf(view: View | null, frames: Frame[]): Frame & BoardProps {
  const at = (ply: number): Frame => ({ ...(frames[ply] as Frame), legal: [] });
  if (!view || !("moment" in view)) return at(plyOf(view, frames.length - 1));
  const { moment } = view;
  const before = { ...(frames[moment.ply] as Frame), last: null, flipped: [] };
  if (view.kind === "search") {
    return view.attempt ? { ...view.attempt.after, legal: [] } : { ...before, active: true };
  }
  // The better move stays hidden until it is asked for, so that it can be looked for.
  const pointer = view.kind === "better" ? moment.better : null;
  const ghost = { square: moment[view.kind], kind: "preview" } as const;
  if (!view.landed) return { ...before, legal: [], ghost, pointer };
  const after = view.kind === "played" ? at(moment.ply + 1) : moment.instead;
  return { ...after, legal: [], slow: true, pointer };
}

/** Shows a move that the reader tries at the palat moment, and then how good it is. */
export async function tryMove(
  moves: string,
  search: Extract<View, { kind: "search" }>,
  square: string,
  setView: SetView,
): Promise<void> {
  const tried = upTo(moves, search.moment.ply) + square;
  const after = await frameAfter(tried);
  const waiting = { ...search, attempt: { after } };
  setView((now) => (now === search ? waiting : now));
  const verdict = await judge(tried, search.moment, square);
  setView((now) => (now === waiting ? { ...search, attempt: { after, verdict } } : now));
}

async function judge(tried: string, moment: Moment, square: string): Promise<Verdict> {
  if (square === moment.better) return "best";
  if (square === moment.played) return "as_played";
  const { loss, exact } = await ask("assess", tried, moment.ply);
  const tolerance = exact ? 0 : ESTIMATE_TOLERANCE_GOTIS;
  return loss <= tolerance ? "best" : loss < moment.loss - tolerance ? "better" : "no_better";
}
