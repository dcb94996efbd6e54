// A first-timer's four moves, as Kaala, in positions from real games.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { playMoveSound } from "../../board/moves.ts";
import { Petals } from "../../board/Petals.tsx";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { t } from "../../words/index.ts";
import { words } from "../../words/practice.ts";
import { frameAfter } from "../engine/client.ts";
import { Caption, Sides } from "../parts.tsx";

const STEPS = [
  { idea: "trap", moves: "", square: "f5" },
  { idea: "several", moves: "f5f4e3d2d3c4", square: "f3" },
  { idea: "pass", moves: "f5f4e3d2g4g5g3g2h4d6", square: "f3" },
  { idea: "corner", moves: "f5f4e3d2g4g5g3g2h4d6f3", square: "h1" },
] as const;

async function loadStep(step: (typeof STEPS)[number]) {
  const { moves, square } = step;
  return { ...step, before: await frameAfter(moves), after: await frameAfter(moves + square) };
}

type Step = Awaited<ReturnType<typeof loadStep>>;

export function Lesson({ onFinish }: { onFinish: () => void }): VNode {
  return (
    <Lazy load={() => Promise.all(STEPS.map(loadStep))}>
      {(steps) => <Steps steps={steps} onFinish={onFinish} />}
    </Lazy>
  );
}

function Steps({ steps, onFinish }: { steps: Step[]; onFinish: () => void }): VNode {
  const [index, setIndex] = useState(0);
  const [progress, setProgress] = useState<"asked" | "missed" | "played">("asked");
  const { idea, square, before, after } = steps[index] as Step;
  const { title, task, outcome } = words.lesson[idea];
  const played = progress === "played";
  const finished = played && index === steps.length - 1;

  const tap = (tapped: string): void => {
    if (played) return;
    if (tapped === square) playMoveSound(after);
    setProgress(tapped === square ? "played" : "missed");
  };
  const goTo = (step: number): void => {
    setIndex(step);
    setProgress("asked");
  };
  const onward = (): void => (finished ? onFinish() : played ? goTo(index + 1) : tap(square));
  const text = { asked: task, missed: words.tapTheGlow(square), played: outcome }[progress];
  const shown = played
    ? { ...after, legal: [] }
    : { ...before, legal: [square], last: null, flipped: [] };
  return (
    <>
      <Sides frame={shown} names={{ kaala: t.you, safed: t.colour.safed }}>
        {index + 1} / {steps.length}
      </Sides>
      <Caption title={title} text={text} />
      <Board
        key={idea}
        {...shown}
        slow
        active={!played}
        pointer={played ? null : square}
        onTap={tap}
      >
        {finished && <Petals count={24} />}
      </Board>
      <div class="tools">
        <Button
          icon="previous"
          label={words.stepBack}
          disabled={index === 0 && !played}
          onClick={() => goTo(played ? index : index - 1)}
        />
        <Button variant={played ? "primary" : "plain"} onClick={onward}>
          {finished ? words.nowPlay : played ? words.onward : words.showMe}
        </Button>
      </div>
    </>
  );
}
