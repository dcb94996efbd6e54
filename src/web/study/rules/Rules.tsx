import type { VNode } from "preact";
import {
  BIG_WIN_POINTS,
  DRAW_POINTS,
  LOSS_POINTS,
  WIN_POINTS,
  WIPEOUT_POINTS,
} from "../../wire/limits.ts";
import { t } from "../../words/index.ts";
import { DIAGRAMS, Diagram } from "./Diagram.tsx";

const PLAY = ["colours", "placing", "flipping", "passing", "ending"] as const;
const ROOM = ["queue", "clock", "resigning", "winnerStays", "championBreak"] as const;
const TIPS = ["corners", "besideCorners", "flipFew", "leaveBadMoves", "edges"] as const;
const HOUSE_RULES = ["firstSquares", "emptySquares", "passing"] as const;
const QUESTIONS = ["movedTwice", "internetDrops", "otherBrowser", "quiet", "roomLife"] as const;
const POINTS = [
  ["win", WIN_POINTS],
  ["bigWin", BIG_WIN_POINTS],
  ["wipeout", WIPEOUT_POINTS],
  ["draw", DRAW_POINTS],
  ["loss", LOSS_POINTS],
] as const;

export function Rules(): VNode {
  return (
    <article class="rules">
      <p>{t("rules.intro")}</p>
      <Diagrams names={["before", "after"]} />
      <h2>{t("rules.play.title")}</h2>
      <List items={PLAY.map((rule) => t(`rules.play.${rule}`))} />
      <Diagrams names={["start"]} />
      <h2>{t("rules.room.title")}</h2>
      <List items={ROOM.map((rule) => t(`rules.room.${rule}`))} />
      <h2>{t("rules.points.title")}</h2>
      <PointsTable />
      <p>{t("rules.points.note")}</p>
      <h2>{t("rules.tips.title")}</h2>
      <List items={TIPS.map((tip) => t(`rules.tips.${tip}`))} />
      <Diagrams names={["corner"]} />
      <h2>{t("rules.houseRules.title")}</h2>
      <p>{t("rules.houseRules.intro")}</p>
      <List items={HOUSE_RULES.map((rule) => t(`rules.houseRules.${rule}`))} />
      <h2>{t("rules.questions.title")}</h2>
      {QUESTIONS.map((topic) => (
        <details key={topic}>
          <summary>{t(`rules.questions.${topic}.question`)}</summary>
          <p>{t(`rules.questions.${topic}.answer`)}</p>
        </details>
      ))}
    </article>
  );
}

function Diagrams({ names }: { names: (keyof typeof DIAGRAMS)[] }): VNode {
  return (
    <div class="diagrams">
      {names.map((name) => (
        <Diagram key={name} rows={DIAGRAMS[name]} caption={t(`rules.captions.${name}`)} />
      ))}
    </div>
  );
}

function List({ items }: { items: string[] }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}

function PointsTable(): VNode {
  return (
    <table>
      <tbody>
        {POINTS.map(([result, points]) => (
          <tr key={result}>
            <th scope="row">{t(`rules.points.${result}`)}</th>
            <td>
              <b class="points">{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
