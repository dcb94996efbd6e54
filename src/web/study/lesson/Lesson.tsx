// One lesson. The first points at each move; the others let the learner choose, and be wrong.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { playMoveSound, whyUnplayable } from "../../board/moves.ts";
import { Petals } from "../../board/Petals.tsx";
import { Button } from "../../ui/Button.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { Caption, type CaptionText } from "../Caption.tsx";
import { Sides } from "../Sides.tsx";
import { LESSONS, type LessonName, outcomeOf, STEP_NAMES, type Task } from "./lessons.ts";

/** Between the moves that play an endgame out. */
const PLAY_OUT_MS = 1400;
const CORNERS = ["a1", "h1", "a8", "h8"];

interface Props {
  name: LessonName;
  /** The position of each task. */
  frames: Frame[];
  onFinish: () => void;
  /** Goes over the board once the lesson is finished. */
  children: ComponentChildren;
}

export function Lesson({ name, frames, onFinish, children }: Props): VNode {
  const [{ index, round }, setPlace] = useState({ index: 0, round: 0 });
  const goTo = (to: number): void => {
    if (to === frames.length) onFinish();
    // The last board stays as it is, under the card.
    setPlace({ index: to, round: to === frames.length ? round : round + 1 });
  };
  const step = Math.min(index, frames.length - 1);
  return (
    <Step key={round} lesson={name} index={step} before={frames[step] as Frame} goTo={goTo}>
      {index === frames.length && children}
    </Step>
  );
}

/** What a move led to: the position on show, and any that are still to come. */
interface Attempt {
  isRight: boolean;
  shown: Frame;
  coming: Frame[];
}

function useAttempt(lesson: LessonName, task: Task): [Attempt | null, (square: string) => void] {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  useEffect(() => {
    if (!attempt) return;
    playMoveSound(attempt.shown);
    const [shown, ...coming] = attempt.coming;
    const timer = shown && setTimeout(setAttempt, PLAY_OUT_MS, { ...attempt, shown, coming });
    return () => clearTimeout(timer);
  }, [attempt]);
  const play = (square: string): void => {
    const isRight = task.right.includes(square);
    outcomeOf(lesson, task.moves + square).then(
      ([shown, ...coming]) => shown && setAttempt((first) => first ?? { isRight, shown, coming }),
      () => toast(t("common.couldNotLoad")),
    );
  };
  return [attempt, play];
}

interface StepProps {
  lesson: LessonName;
  index: number;
  before: Frame;
  goTo: (index: number) => void;
  children: ComponentChildren;
}

function Step({ lesson, index, before, goTo, children }: StepProps): VNode {
  const task = LESSONS[lesson][index] as Task;
  const answer = task.right[0] as string;
  const isGuided = lesson === "basics";
  const [attempt, play] = useAttempt(lesson, task);
  const [missed, setMissed] = useState(false);
  const tap = (square: string): void => {
    if (attempt) return;
    const objection = whyUnplayable(square, "kaala", before);
    if (isGuided && square !== answer) setMissed(true);
    else if (objection) toast(objection);
    else play(square);
  };
  const caption = describe(lesson, index, attempt);
  const asked = { ...before, legal: isGuided ? task.right : before.legal, last: null, flipped: [] };
  const shown = attempt
    ? { ...attempt.shown, legal: lesson === "few" ? attempt.shown.legal : [] }
    : asked;
  const lostCorner = lesson === "beside" && attempt && openCorner(attempt.shown);
  return (
    <>
      <Sides frame={shown} names={{ kaala: t("common.you"), safed: t("board.side.safed") }}>
        {index + 1} / {LESSONS[lesson].length}
      </Sides>
      <Caption
        title={caption.title}
        text={missed && !attempt ? t("lesson.tapTheGlow", { square: answer }) : caption.text}
      />
      <Board
        {...shown}
        slow
        active={!attempt}
        pointer={isGuided && !attempt ? answer : lostCorner || null}
        onTap={tap}
      >
        {children && <Petals count={24} />}
        {children}
      </Board>
      {/* A button keeps its place and is off once used, so a double tap can skip nothing. */}
      <div class="tools">
        <Button
          icon="previous"
          label={t("lesson.stepBack")}
          disabled={index === 0 && !attempt}
          onClick={() => goTo(attempt ? index : index - 1)}
        />
        <Button disabled={Boolean(attempt)} onClick={() => play(answer)}>
          {t("lesson.showMe")}
        </Button>
        <Button
          variant={attempt && !children ? "primary" : "plain"}
          disabled={!attempt || attempt.coming.length > 0 || Boolean(children)}
          onClick={() => goTo(attempt?.isRight ? index + 1 : index)}
        >
          {attempt?.isRight === false ? t("lesson.tryAgain") : t("lesson.onward")}
        </Button>
      </div>
    </>
  );
}

const openCorner = ({ legal }: Frame): string | undefined =>
  legal.find((square) => CORNERS.includes(square));

function describe(lesson: LessonName, index: number, attempt: Attempt | null): CaptionText {
  const step = STEP_NAMES[lesson][index];
  if (!step) throw new Error(`the lesson "${lesson}" has no name for its task ${index}`);
  const title = t(`lesson.step.${step}.title`);
  if (!attempt) return { title, text: t(`lesson.step.${step}.task`) };
  if (attempt.coming.length > 0) return { title, text: t("lesson.playingOut") };
  const { counts, legal } = attempt.shown;
  const facts = { ...counts, replies: legal.length, corner: openCorner(attempt.shown) ?? "" };
  const text =
    attempt.isRight || lesson === "basics"
      ? t(`lesson.step.${step}.outcome`, facts)
      : t(`lesson.mistake.${lesson}`, facts);
  return { title, text };
}
