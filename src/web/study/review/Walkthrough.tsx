// A review's board, graph and moves, as the reader steps through the game.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Button } from "../../ui/Button.tsx";
import type { ByColour, Frame, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { Caption } from "../Caption.tsx";
import { MoveWorths, useWorths } from "../MoveWorths.tsx";
import { upTo } from "../moves.ts";
import { Sides } from "../Sides.tsx";
import { scrollToTop } from "../scrolling.ts";
import type { Analysis } from "./analysis.ts";
import { Graph } from "./Graph.tsx";
import { MoveList } from "./MoveList.tsx";
import { describe, explainWorths } from "./narration.ts";
import { isHovering, momentView, plyOf, sceneOf, type View } from "./view.ts";

interface Props {
  game: PlayedGame;
  frames: Frame[];
  names: ByColour<string>;
  analysis: Analysis;
  view: View | null;
  onView: (view: View) => void;
  onPlayOn: (opening: Opening) => void;
  /** The button that leads to solving. */
  solve: VNode;
  /** Goes above the list of moves. */
  children: ComponentChildren;
}

export function Walkthrough(props: Props): VNode {
  const { game, frames, names, analysis, view, onView } = props;
  const end = frames.length - 1;
  const ply = plyOf(view, end);
  const goTo = (to: number): void =>
    onView({ kind: "position", ply: Math.max(0, Math.min(end, to)) });
  useStepKeys({ ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: end }, goTo);
  const goUpTo = (to: number): void => {
    goTo(to);
    scrollToTop();
  };

  const scene = sceneOf(view, frames);
  const [wantsWorths, setWantsWorths] = useState(false);
  const mover = wantsWorths && !isHovering(view) ? scene.turn : null;
  const worths = useWorths(mover && upTo(game.moves, ply));
  const caption = describe(view, { game, frames, analysis });
  const opening = openingOf(view, game.moves, frames);
  // A position alone has nothing to step through, and no mistakes.
  const hasMoves = end > 0;
  return (
    <>
      <Sides frame={scene} names={names}>
        {hasMoves && `${ply} / ${end}`}
      </Sides>
      <Caption title={caption.title} text={mover ? explainWorths(mover, worths) : caption.text} />
      <Board {...scene}>
        <MoveWorths worths={worths} />
      </Board>
      {hasMoves && (
        <>
          <Graph analysis={analysis} end={end} ply={ply} onSeek={goTo} />
          <div class="tools stepping">
            <Button icon="first" label={t("review.toStart")} onClick={() => goTo(0)} />
            <Button icon="previous" label={t("review.previous")} onClick={() => goTo(ply - 1)} />
            <MomentButton analysis={analysis} onView={onView} />
            <Button icon="next" label={t("review.next")} onClick={() => goTo(ply + 1)} />
            <Button icon="last" label={t("review.toEnd")} onClick={() => goTo(end)} />
          </div>
        </>
      )}
      <div class="tools trying">
        {hasMoves && props.solve}
        <Button disabled={!opening} onClick={() => opening && props.onPlayOn(opening)}>
          {t("review.playOn")}
        </Button>
        <Button onClick={() => setWantsWorths(!wantsWorths)}>
          {wantsWorths ? t("review.hideWorths") : t("review.worths")}
        </Button>
      </div>
      {hasMoves && (
        <section class="card mistakes">
          <h2>{t("review.mistakes")}</h2>
          {props.children}
          <MoveList frames={frames} mistakes={analysis.mistakes} ply={ply} onSeek={goUpTo} />
        </section>
      )}
    </>
  );
}

function MomentButton({ analysis, onView }: Pick<Props, "analysis" | "onView">): VNode {
  const { moment, progress } = analysis;
  if (moment !== undefined)
    return <Button onClick={() => onView(momentView(moment))}>{t("review.moment")}</Button>;
  return (
    <label class="analysing">
      <small>{t("review.analysing")}</small>
      <progress value={progress} />
    </label>
  );
}

/** At the palat moment the reader has that move again, and elsewhere takes the side to move. */
function openingOf(view: View | null, moves: string, frames: Frame[]): Opening | null {
  const ply = view?.kind === "moment" ? view.ply - 1 : plyOf(view, frames.length - 1);
  const colour = frames[ply]?.turn;
  return colour ? { moves: upTo(moves, ply), colour } : null;
}

/** Fields, the slider and the board's squares keep these keys for themselves. */
function useStepKeys(plies: Record<string, number>, goTo: (ply: number) => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const ply = plies[event.key];
      const taken = event.defaultPrevented || event.target instanceof HTMLInputElement;
      if (ply === undefined || taken || event.altKey || event.metaKey) return;
      event.preventDefault();
      goTo(ply);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
