import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board, type BoardProps } from "../../board/Board.tsx";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import type { ByColour, Frame } from "../../wire/types.ts";
import { words } from "../../words/review.ts";
import { Caption, Sides } from "../parts.tsx";
import { type Moment, useAnalysis } from "./analysis.ts";
import { Graph } from "./Graph.tsx";
import { describeMoment, describeMove } from "./narration.ts";

/** How long the palat moment's move hovers over its square before it lands. */
const HOVER_MS = 1400;

/** The position after so many moves, or the palat moment with one of its two moves. */
type View = { ply: number } | { move: "played" | "better"; landed: boolean };

interface Props {
  moves: string;
  frames: Frame[];
  names: ByColour<string>;
}

export function Review({ moves, frames, names }: Props): VNode {
  const { assessments, moment } = useAnalysis(moves);
  const end = frames.length - 1;
  const [view, setView] = useView(moment);
  const replay = view && "move" in view ? view : null;
  const ply = view && "ply" in view ? view.ply : moment ? moment.ply + 1 : end;
  const goTo = (to: number): void => setView({ ply: Math.max(0, Math.min(end, to)) });
  useStepKeys({ ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: end }, goTo);

  const shown = replay && moment ? replayFrame(frames, moment, replay) : (frames[ply] as Frame);
  const caption = replay
    ? describeMoment(moment ?? null, replay.move)
    : describeMove(frames, ply, assessments[ply]);
  const next = moment && replay?.move === "played" ? "better" : "played";
  return (
    <>
      <Sides frame={shown} names={names}>
        {ply} / {end}
      </Sides>
      <Caption {...caption} />
      <Board {...shown} legal={[]} />
      <Graph assessments={assessments} end={end} ply={ply} turning={moment?.ply} onSeek={goTo} />
      <div class="tools">
        <Button icon="first" label={words.toStart} onClick={() => goTo(0)} />
        <Button icon="previous" label={words.previous} onClick={() => goTo(ply - 1)} />
        {moment === undefined ? (
          <label class="analysing">
            <small>{words.analysing}</small>
            <progress max={frames.length} value={assessments.length} />
          </label>
        ) : (
          <Button variant="primary" onClick={() => setView({ move: next, landed: false })}>
            {next === "better" ? words.seeBetter : words.moment}
          </Button>
        )}
        <Button icon="next" label={words.next} onClick={() => goTo(ply + 1)} />
        <Button icon="last" label={words.toEnd} onClick={() => goTo(end)} />
      </div>
      <ShareGame moves={moves} />
    </>
  );
}

/** Null until the reader chooses; if they have not by the end of the analysis, the moment plays. */
function useView(moment: Moment | null | undefined): [View | null, (view: View) => void] {
  const [view, setView] = useState<View | null>(null);
  useLayoutEffect(() => {
    if (moment !== undefined) setView((chosen) => chosen ?? { move: "played", landed: false });
  }, [moment]);
  useEffect(() => {
    if (!view || "ply" in view || view.landed) return;
    const land = (): void => setView((now) => (now === view ? { ...view, landed: true } : now));
    const timer = setTimeout(land, HOVER_MS);
    return () => clearTimeout(timer);
  }, [view]);
  return [view, setView];
}

function replayFrame(
  frames: Frame[],
  moment: Moment,
  { move, landed }: Extract<View, { move: string }>,
): Frame & BoardProps {
  const pointer = moment.better;
  if (!landed) {
    const ghost = { square: moment[move], kind: "preview" } as const;
    return { ...(frames[moment.ply] as Frame), last: null, flipped: [], ghost, pointer };
  }
  const after = move === "played" ? (frames[moment.ply + 1] as Frame) : moment.instead;
  return { ...after, slow: true, pointer };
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

function ShareGame({ moves }: { moves: string }): VNode {
  return (
    <section class="card keepsakes">
      <h2>{words.shareTitle}</h2>
      <small>{words.linkHint}</small>
      <CopyField label={words.link} text={`${location.origin}/g/${moves}`} />
      <small>{words.transcriptHint}</small>
      <CopyField label={words.transcript} text={moves} />
    </section>
  );
}
