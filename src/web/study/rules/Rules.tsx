import type { VNode } from "preact";
import type { RulesText } from "../../words/rules-text.ts";
import { DIAGRAMS, Diagram } from "./Diagram.tsx";

export function Rules({ text }: { text: RulesText }): VNode {
  const { intro, play, captions, room, points, tips, houseRules, questions } = text;
  const diagrams = (...names: (keyof typeof DIAGRAMS)[]): VNode => (
    <div class="diagrams">
      {names.map((name) => (
        <Diagram key={name} rows={DIAGRAMS[name]} caption={captions[name]} />
      ))}
    </div>
  );
  return (
    <article class="rules">
      <p>{intro}</p>
      {diagrams("before", "after")}
      <Steps {...play} />
      {diagrams("start")}
      <Steps {...room} />
      <h2>{points.title}</h2>
      <table>
        <tbody>
          {points.rows.map(([result, earned]) => (
            <tr key={result}>
              <th scope="row">{result}</th>
              <td>
                <b class="points">{earned}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{points.note}</p>
      <Steps {...tips} />
      {diagrams("corner")}
      <Steps {...houseRules} />
      <h2>{questions.title}</h2>
      {questions.answers.map(([question, answer]) => (
        <details key={question}>
          <summary>{question}</summary>
          <p>{answer}</p>
        </details>
      ))}
    </article>
  );
}

function Steps({ title, intro, steps }: { title: string; intro?: string; steps: string[] }): VNode {
  return (
    <>
      <h2>{title}</h2>
      {intro && <p>{intro}</p>}
      <ul>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </>
  );
}
