// What a review has on its board, and how that changes by itself.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { Frame, Mistake } from "../../wire/types.ts";
import { t } from "../../words/index.ts";

/** How long the palat moment's move hovers over its square before it lands. */
const HOVER_MS = 1400;

export type View =
  | { kind: "position"; ply: number }
  | { kind: "no_moment" }
  /** `ply` counts the moment's own move, which is played again slowly. */
  | { kind: "moment"; ply: number; landed: boolean };

export const momentView = (moment: Mistake | null): View =>
  moment ? { kind: "moment", ply: moment.ply + 1, landed: false } : { kind: "no_moment" };

/** Null until the reader chooses; if they have not when the moment is known, it plays. */
export function useView(moment: Mistake | null | undefined): [View | null, (view: View) => void] {
  const [view, setView] = useState<View | null>(null);
  const wasKnown = useRef(false);
  useLayoutEffect(() => {
    if (moment === undefined) return;
    if (wasKnown.current)
      toast(moment ? t("review.momentMoved", { number: moment.ply + 1 }) : t("review.momentGone"));
    wasKnown.current = true;
    // Someone who is stepping through the game is left where they are.
    setView((now) => (now?.kind === "position" ? now : momentView(moment)));
  }, [moment === null, moment?.ply]);
  useEffect(() => {
    if (view?.kind !== "moment" || view.landed) return;
    const land = (): void => setView((now) => (now === view ? { ...view, landed: true } : now));
    const timer = setTimeout(land, HOVER_MS);
    return () => clearTimeout(timer);
  }, [view]);
  return [view, setView];
}

/** How many of the game's moves the view follows. */
export const plyOf = (view: View | null, end: number): number =>
  !view || view.kind === "no_moment" ? end : view.ply;

export const isHovering = (view: View | null): boolean => view?.kind === "moment" && !view.landed;

export function sceneOf(view: View | null, frames: Frame[]): Frame & BoardProps {
  const ply = plyOf(view, frames.length - 1);
  const now = { ...(frames[ply] as Frame), legal: [] };
  if (!isHovering(view)) return { ...now, slow: view?.kind === "moment" };
  const ghost = { square: now.last ?? "", kind: "preview" } as const;
  return { ...(frames[ply - 1] as Frame), last: null, flipped: [], legal: [], ghost };
}
