import type { VNode } from "preact";
import { t } from "../../words/index.ts";
import type { Analysis } from "./analysis.ts";

interface Props {
  analysis: Analysis;
  /** The game's length in moves. */
  end: number;
  ply: number;
  onSeek: (ply: number) => void;
}

/** From 0 to 100 down the graph. Small leads get most of the room, since they decide games. */
const heightOf = (lead: number): number => 50 - 48 * Math.tanh(lead / 24);

/** Who was ahead, Kaala upwards and Safed downwards. The graph is also the slider. */
export function Graph({ analysis, end, ply, onSeek }: Props): VNode {
  const { assessments, moment, isFinal } = analysis;
  const turning = moment?.ply;
  const across = (at: number): number => (at * 100) / end;
  const line = assessments.map(({ lead }, at) => `${across(at)},${heightOf(lead)}`).join(" ");
  const area = `0,50 ${line} ${across(Math.max(0, assessments.length - 1))},50`;
  const firstExact = assessments.findIndex(({ exact }) => exact);
  const estimated = firstExact < 0 ? 100 : across(firstExact);
  const safedLeads = (assessments[assessments.length - 1]?.lead ?? 0) < 0;
  return (
    <div class={`graph ${safedLeads ? "low" : ""}`}>
      <div aria-hidden="true">
        <svg class="kaala" viewBox="0 0 100 50" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={area} />
        </svg>
        <svg class="safed" viewBox="0 50 100 50" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={area} />
        </svg>
        <span class="estimated" style={{ width: `${estimated}%` }}>
          <b>{isFinal || moment === undefined ? t("review.estimate") : t("review.refining")}</b>
        </span>
        {estimated < 85 && <b class="exact">{t("review.exact")}</b>}
        {turning !== undefined && (
          <span
            class="turning-point"
            style={{
              left: `${across(turning + 1)}%`,
              top: `${heightOf(assessments[turning + 1]?.lead ?? 0)}%`,
            }}
          />
        )}
        <span class="cursor" style={{ left: `${across(ply)}%` }} />
      </div>
      <input
        type="range"
        max={end}
        value={ply}
        aria-label={t("review.graph")}
        aria-valuetext={t("review.move", { number: ply })}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
