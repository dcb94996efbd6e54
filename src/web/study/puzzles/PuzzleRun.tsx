// Some positions to solve, one after another: in a review, or later as the person's own puzzles.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { whyUnplayable } from "../../board/moves.ts";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { ByColour, Frame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { Caption } from "../Caption.tsx";
import { frameAfter } from "../engine/client.ts";
import { MoveWorths, useWorths } from "../MoveWorths.tsx";
import { sideNames } from "../practice/narration.ts";
import { Sides } from "../Sides.tsx";
import { type Attempt, describe, judge } from "./attempt.ts";
import type { Puzzle } from "./puzzles.ts";

interface Props {
  puzzles: Puzzle[];
  names?: ByColour<string>;
  /** Hears once for each puzzle whether the first try found the move, with no look at the answer. */
  onTried?: (puzzle: Puzzle, isSolved: boolean) => void;
  /** Names the button that leaves at any time. */
  leave: string;
  onLeave: () => void;
  onPlayOn: (opening: Opening) => void;
}

export function PuzzleRun(props: Props): VNode {
  const { puzzles } = props;
  const [index, setIndex] = useState(0);
  const next = index + 1 < puzzles.length ? () => setIndex(index + 1) : undefined;
  return (
    <Lazy load={() => Promise.all(puzzles.map(({ moves }) => frameAfter(moves)))}>
      {(frames) => (
        <OnePuzzle
          key={index}
          {...props}
          index={index}
          before={frames[index] as Frame}
          onNext={next}
        />
      )}
    </Lazy>
  );
}

interface OneProps extends Props {
  index: number;
  before: Frame;
  onNext?: () => void;
}

function OnePuzzle(props: OneProps): VNode {
  const { puzzles, index, before, names, onNext, onLeave } = props;
  const puzzle = puzzles[index] as Puzzle;
  const [attempt, setAttempt] = useState<Attempt>({ kind: "looking" });
  const [hasTried, setHasTried] = useState(false);
  const worths = useWorths(attempt.kind === "answer" ? puzzle.moves : null);
  const noteTry = (isSolved: boolean): void => {
    if (!hasTried) props.onTried?.(puzzle, isSolved);
    setHasTried(true);
  };
  const play = async (square: string): Promise<void> => {
    const tried = {
      kind: "tried",
      square,
      after: await frameAfter(puzzle.moves + square),
    } as const;
    setAttempt((now) => (now === attempt ? tried : now));
    const outcome = await judge(puzzle, square);
    noteTry(outcome === "best");
    setAttempt((now) => (now === tried ? { ...tried, outcome } : now));
  };
  const tap = (square: string): void => {
    if (attempt.kind !== "looking") return;
    const objection = whyUnplayable(square, puzzle.by, before);
    if (objection) toast(objection);
    else play(square).catch(() => toast(t("common.couldNotLoad")));
  };
  const showAnswer = (): void => {
    noteTry(false);
    setAttempt({ kind: "answer" });
  };

  const isLooking = attempt.kind === "looking";
  const isAnswer = attempt.kind === "answer";
  const tried = attempt.kind === "tried" ? attempt : null;
  const isSettled = isAnswer || tried?.outcome === "best";
  const isJudging = tried !== null && !tried.outcome;
  const shown = tried?.after ?? before;
  const onward = puzzle.moves + (isAnswer ? puzzle.better : (tried?.square ?? ""));
  return (
    <>
      <Sides frame={shown} names={names ?? sideNames(null)}>
        {index + 1} / {puzzles.length}
      </Sides>
      <Caption {...describe(attempt, puzzle)} />
      <Board
        {...shown}
        legal={isLooking ? before.legal : []}
        active={isLooking}
        pointer={isAnswer ? puzzle.better : null}
        onTap={tap}
      >
        <MoveWorths worths={worths} />
      </Board>
      <div class="tools">
        <Button
          variant={tried?.outcome && !isSettled ? "primary" : "plain"}
          disabled={isLooking || isJudging}
          onClick={() => setAttempt({ kind: "looking" })}
        >
          {t("review.tryAnother")}
        </Button>
        <Button
          variant={isSettled ? "primary" : "plain"}
          disabled={isJudging}
          onClick={onNext ?? onLeave}
        >
          {onNext ? t("puzzles.next") : t("puzzles.finish")}
        </Button>
      </div>
      <div class="tools trying">
        <Button onClick={onLeave}>{props.leave}</Button>
        <Button
          disabled={!shown.turn}
          onClick={() => props.onPlayOn({ moves: onward, colour: puzzle.by })}
        >
          {t("review.playOn")}
        </Button>
        <Button disabled={isAnswer || isJudging} onClick={showAnswer}>
          {t("puzzles.showAnswer")}
        </Button>
      </div>
    </>
  );
}
