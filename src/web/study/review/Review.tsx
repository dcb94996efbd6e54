import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { whyUnplayable } from "../../board/moves.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { ByColour, Frame, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { Caption } from "../Caption.tsx";
import { ask } from "../engine/client.ts";
import { upTo } from "../moves.ts";
import { Sides } from "../Sides.tsx";
import { type Analysis, useAnalysis } from "./analysis.ts";
import { Graph } from "./Graph.tsx";
import { describe, notesOn } from "./narration.ts";
import { momentView, plyOf, sceneOf, tryMove, useView, type View } from "./view.ts";

interface Props {
  game: PlayedGame;
  names?: ByColour<string>;
  /** What the reader should know of how a pasted text was read. */
  notes?: string[];
  onPlayOn: (opening: Opening) => void;
  /** Goes under the controls. */
  children?: ComponentChildren;
}

export function Review({ children, ...props }: Props): VNode {
  const { game } = props;
  return (
    <Lazy
      load={() =>
        Promise.all([ask("frames", game.moves), ask("linkPath", game), ask("exportGame", game)])
      }
    >
      {([frames, link, exported]) => (
        <>
          <Walkthrough {...props} frames={frames} />
          {children}
          <ShareGame link={link} moves={exported} />
        </>
      )}
    </Lazy>
  );
}

function Walkthrough({
  game,
  names,
  notes = [],
  onPlayOn,
  frames,
}: Props & { frames: Frame[] }): VNode {
  const analysis = useAnalysis(game);
  const { assessments, moment } = analysis;
  const [view, setView] = useView(moment);
  const end = frames.length - 1;
  const ply = plyOf(view, end);
  const goTo = (to: number): void =>
    setView({ kind: "position", ply: Math.max(0, Math.min(end, to)) });
  useStepKeys({ ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: end }, goTo);

  const scene = sceneOf(view, frames);
  const tap = (square: string): void => {
    if (view?.kind !== "search") return;
    const objection = whyUnplayable(square, view.moment.by, scene);
    if (view.attempt) return;
    if (objection) toast(objection);
    else tryMove(game.moves, view, square, setView).catch(() => toast(t("common.couldNotLoad")));
  };
  const allNotes = [...notes, ...notesOn(game)];
  const nameOf = (colour: "kaala" | "safed"): string =>
    names?.[colour] || t(`board.side.${colour}`);
  return (
    <>
      {allNotes.length > 0 && <p class="notes">{allNotes.join(" · ")}</p>}
      <Sides frame={scene} names={{ kaala: nameOf("kaala"), safed: nameOf("safed") }}>
        {ply} / {end}
      </Sides>
      <Caption {...describe(view, { game, frames, assessments })} />
      <Board {...scene} onTap={tap} />
      <Graph analysis={analysis} end={end} ply={ply} onSeek={goTo} />
      <div class="tools">
        <Button icon="first" label={t("review.toStart")} onClick={() => goTo(0)} />
        <Button icon="previous" label={t("review.previous")} onClick={() => goTo(ply - 1)} />
        <MomentButton analysis={analysis} positions={frames.length} view={view} onView={setView} />
        <Button icon="next" label={t("review.next")} onClick={() => goTo(ply + 1)} />
        <Button icon="last" label={t("review.toEnd")} onClick={() => goTo(end)} />
      </div>
      <div class="tools trying">
        <SearchButton analysis={analysis} view={view} onView={setView} />
        <PlayOnButton opening={openingOf(view, game.moves, frames)} onPlayOn={onPlayOn} />
      </div>
    </>
  );
}

interface ViewProps {
  analysis: Analysis;
  view: View | null;
  onView: (view: View) => void;
}

function MomentButton({
  analysis,
  positions,
  view,
  onView,
}: ViewProps & { positions: number }): VNode {
  const { moment, assessments } = analysis;
  if (moment === undefined) {
    return (
      <label class="analysing">
        <small>{t("review.analysing")}</small>
        <progress max={positions} value={assessments.length} />
      </label>
    );
  }
  const atMistake = view?.kind === "played" || view?.kind === "search";
  const next: View = atMistake
    ? { kind: "better", moment: view.moment, landed: false }
    : momentView(moment);
  return (
    <Button onClick={() => onView(next)}>
      {atMistake ? t("review.seeBetter") : t("review.moment")}
    </Button>
  );
}

function SearchButton({ analysis, view, onView }: ViewProps): VNode {
  const searching = view?.kind === "search" ? view : null;
  const moment = searching?.moment ?? analysis.moment;
  return (
    <Button
      variant={moment ? "primary" : "plain"}
      disabled={!moment}
      onClick={() => moment && onView({ kind: "search", moment })}
    >
      {searching?.attempt ? t("review.tryAnother") : t("review.findBetter")}
    </Button>
  );
}

function PlayOnButton({
  opening,
  onPlayOn,
}: { opening: Opening | null } & Pick<Props, "onPlayOn">): VNode {
  return (
    <Button disabled={!opening} onClick={() => opening && onPlayOn(opening)}>
      {t("review.playOn")}
    </Button>
  );
}

/** At the palat moment the reader takes the side that erred, and elsewhere the side to move. */
function openingOf(view: View | null, moves: string, frames: Frame[]): Opening | null {
  if (view && "moment" in view) {
    const { ply, by, better } = view.moment;
    const tried =
      view.kind === "search" ? view.attempt?.after.last : view.kind === "better" && better;
    return { moves: upTo(moves, ply) + (tried || ""), colour: by };
  }
  const ply = plyOf(view, frames.length - 1);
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

function ShareGame({ link, moves }: { link: string; moves: string }): VNode {
  return (
    <section class="card share-game">
      <h2>{t("review.shareTitle")}</h2>
      <small>{t("review.linkHint")}</small>
      <CopyField label={t("review.link")} text={location.origin + link} />
      <small>{t("review.transcriptHint")}</small>
      <CopyField label={t("review.transcript")} text={moves} />
    </section>
  );
}
