import type { VNode } from "preact";
import { COLOURS } from "../../board/squares.ts";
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
const heightOf = (lead: number): number => 50 - 48 * Math.tanh(lead / 28);

/**
 * Who was ahead, Kaala upwards and Safed downwards, with each side's mistakes in a lane on its own
 * side. Nothing is written over it. The graph is also the slider.
 */
export function Graph({ analysis, end, ply, onSeek }: Props): VNode {
  const { assessments, mistakes, moment } = analysis;
  const across = (at: number): number => (at * 100) / Math.max(1, end);
  const line = assessments.map(({ lead }, at) => `${across(at)},${heightOf(lead)}`).join(" ");
  const area = `0,50 ${line} ${across(Math.max(0, assessments.length - 1))},50`;
  return (
    <div class="graph">
      <div class="plot" aria-hidden="true">
        <svg class="kaala" viewBox="0 0 100 50" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={area} />
        </svg>
        <svg class="safed" viewBox="0 50 100 50" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={area} />
        </svg>
        <span class="cursor" style={{ left: `${across(ply)}%` }} />
      </div>
      {COLOURS.map((colour) => (
        <div key={colour} class={`lane ${colour}`} aria-hidden="true">
          <span class={`goti ${colour}`} />
          {mistakes
            .filter(({ by }) => by === colour)
            .map(({ ply: at, grade }) => (
              <span
                key={at}
                class={`grade-dot ${grade} ${at === moment?.ply ? "turning-point" : ""}`}
                style={{ left: `${across(at + 1)}%` }}
              />
            ))}
        </div>
      ))}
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
