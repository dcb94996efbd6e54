import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/index.ts";
import type { OpenActivity, Opening } from "../activity.ts";
import { PuzzleRun } from "./PuzzleRun.tsx";
import { notePuzzleTried, type Puzzle, unsolvedPuzzles } from "./puzzles.ts";

const PUZZLES_A_RUN = 5;

const nextRun = (): Puzzle[] => unsolvedPuzzles().slice(0, PUZZLES_A_RUN);

interface Props {
  onOpen: OpenActivity;
  onPlayOn: (opening: Opening) => void;
}

export function MyPuzzles({ onOpen, onPlayOn }: Props): VNode {
  const [run, setRun] = useState(nextRun);
  if (run.length > 0) {
    return (
      <PuzzleRun
        puzzles={run}
        onTried={notePuzzleTried}
        leave={t("puzzles.stop")}
        onLeave={() => setRun([])}
        onPlayOn={onPlayOn}
      />
    );
  }
  const count = unsolvedPuzzles().length;
  return (
    <section class="card">
      <h2>{count ? t("puzzles.left", { count }) : t("puzzles.noneLeft")}</h2>
      <p>{t("puzzles.explained")}</p>
      {count > 0 && (
        <Button variant="primary" onClick={() => setRun(nextRun())}>
          {t("puzzles.goOn")}
        </Button>
      )}
      <Button icon="list" onClick={() => onOpen({ kind: "games" })}>
        {t("study.activity.games")}
      </Button>
    </section>
  );
}
