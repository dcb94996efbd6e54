import type { VNode } from "preact";
import type { Frame, Grade, Mistake } from "../../wire/types.ts";
import { t } from "../../words/index.ts";

/** As books of games write them, so that colour is not the only sign of a grade. */
export const GRADE_SIGNS: Record<Grade, string> = { slip: "?!", mistake: "?", blunder: "??" };

interface Props {
  frames: Frame[];
  mistakes: Mistake[];
  ply: number;
  onSeek: (ply: number) => void;
}

/** Every move of the game, with its mistakes marked. */
export function MoveList({ frames, mistakes, ply, onSeek }: Props): VNode {
  return (
    <ol class="move-list">
      {frames.slice(1).map(({ last }, before) => {
        const by = frames[before]?.turn ?? "kaala";
        const grade = mistakes.find((mistake) => mistake.ply === before)?.grade;
        return (
          <li key={last}>
            <button
              type="button"
              class={grade}
              aria-current={ply === before + 1}
              onClick={() => onSeek(before + 1)}
            >
              <small>
                <span class={`goti ${by}`} role="img" aria-label={t(`board.side.${by}`)} />{" "}
                {before + 1}
              </small>
              {last}
              {grade && (
                <span role="img" aria-label={t(`review.grade.${grade}`)}>
                  {GRADE_SIGNS[grade]}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
