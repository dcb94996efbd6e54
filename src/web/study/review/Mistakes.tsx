import type { VNode } from "preact";
import { COLOURS } from "../../board/squares.ts";
import { Button } from "../../ui/Button.tsx";
import type { ByColour, Colour, Grade, Mistake } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Analysis } from "./analysis.ts";
import { GRADE_SIGNS } from "./MoveList.tsx";

const GRADES: Grade[] = ["blunder", "mistake", "slip"];

interface Props {
  analysis: Analysis;
  names: ByColour<string>;
  worst: ByColour<Mistake[]>;
  onSolve: (colour: Colour) => void;
}

/** How many mistakes of each grade each side made. It is also the key to the graph's marks. */
export function Mistakes({ analysis, names, worst, onSolve }: Props): VNode {
  const count = (colour: Colour, grade: Grade): number =>
    analysis.mistakes.filter((one) => one.by === colour && one.grade === grade).length;
  return (
    <>
      <table class="mistake-counts">
        <thead>
          <tr>
            <td />
            {COLOURS.map((colour) => (
              <th key={colour} scope="col">
                <span class={`goti ${colour}`} /> <bdi>{names[colour]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GRADES.map((grade) => (
            <tr key={grade}>
              <th scope="row">
                <span class={`grade-dot ${grade}`} /> {t(`review.grade.${grade}`)}{" "}
                {GRADE_SIGNS[grade]}
              </th>
              {COLOURS.map((colour) => (
                <td key={colour}>{count(colour, grade)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {COLOURS.map((colour) => (
          <Button key={colour} disabled={!worst[colour].length} onClick={() => onSolve(colour)}>
            {t("review.worstOf", { colour })}
          </Button>
        ))}
      </div>
      <small role="status">{t(analysis.isFinal ? "review.lookedDeeply" : "review.refining")}</small>
    </>
  );
}
