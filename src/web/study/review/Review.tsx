import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { byColour } from "../../board/squares.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import type { ByColour, Colour, Frame, Mistake, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { ask } from "../engine/client.ts";
import { myGames } from "../my-games.ts";
import { PuzzleRun } from "../puzzles/PuzzleRun.tsx";
import { keepPuzzles, type Puzzle, puzzleOf } from "../puzzles/puzzles.ts";
import { scrollToTop } from "../scrolling.ts";
import { useAnalysis } from "./analysis.ts";
import { Mistakes } from "./Mistakes.tsx";
import { notesOn } from "./narration.ts";
import { plyOf, useView } from "./view.ts";
import { Walkthrough } from "./Walkthrough.tsx";
import { worstOf } from "./worst.ts";

interface Props {
  game: PlayedGame;
  names?: ByColour<string>;
  /** What the reader should know of how a pasted text was read. */
  notes?: string[];
  onPlayOn: (opening: Opening) => void;
  /** Goes under the controls. */
  children?: ComponentChildren;
}

export function Review({ children, ...props }: Props): VNode {
  const { game } = props;
  return (
    <Lazy
      load={() =>
        Promise.all([ask("frames", game.moves), ask("linkPath", game), ask("exportGame", game)])
      }
    >
      {([frames, link, exported]) => (
        <>
          <Analysed {...props} frames={frames} />
          {children}
          <ShareGame link={link} moves={exported} />
        </>
      )}
    </Lazy>
  );
}

/** The reader either steps through the game or solves some of its positions. */
function Analysed({
  game,
  names,
  notes = [],
  onPlayOn,
  frames,
}: Props & { frames: Frame[] }): VNode {
  const analysis = useAnalysis(game);
  const [view, setView] = useView(analysis.moment);
  const [run, setRun] = useState<Puzzle[] | null>(null);
  const [mine] = useState(() => myGames().find((kept) => kept.game.moves === game.moves));
  const me = mine?.me;

  const shownNames = byColour((colour) => names?.[colour] || t(`board.side.${colour}`));
  const worst = byColour((colour) => worstOf(colour, analysis, game, mine?.given));
  const puzzlesOf = (mistakes: Mistake[]): Puzzle[] =>
    mistakes.map((one) => puzzleOf(game.moves, one));
  const myWorst = me ? worst[me] : [];
  const kept = useRef<Puzzle[]>([]);
  useEffect(() => {
    if (!me || analysis.mistakes.length + kept.current.length === 0) return;
    keepPuzzles(puzzlesOf(myWorst), kept.current);
    kept.current = puzzlesOf(myWorst);
  }, [analysis.mistakes]);

  const solve = (mistakes: Mistake[]): void => {
    setRun(puzzlesOf(mistakes));
    scrollToTop();
  };
  const solveWorst = (colour: Colour): void => {
    // In a game from elsewhere, the reader's side is the one whose moves they go through.
    if (!me) keepPuzzles(puzzlesOf(worst[colour]));
    solve(worst[colour]);
  };
  if (run) {
    return (
      <PuzzleRun
        puzzles={run}
        names={shownNames}
        leave={t("puzzles.backToGame")}
        onLeave={() => setRun(null)}
        onPlayOn={onPlayOn}
      />
    );
  }
  const here = analysis.mistakes.find(({ ply }) => ply + 1 === plyOf(view, frames.length - 1));
  const allNotes = [...notes, ...notesOn(game)];
  return (
    <>
      {allNotes.length > 0 && <p class="notes">{allNotes.join(" · ")}</p>}
      <Walkthrough
        game={game}
        frames={frames}
        names={shownNames}
        analysis={analysis}
        view={view}
        onView={setView}
        onPlayOn={onPlayOn}
        solve={<SolveButton here={here} myWorst={myWorst} onSolve={solve} />}
      >
        <Mistakes analysis={analysis} names={shownNames} worst={worst} onSolve={solveWorst} />
      </Walkthrough>
    </>
  );
}

interface SolveProps {
  /** The mistake that is on the board. */
  here?: Mistake;
  myWorst: Mistake[];
  onSolve: (mistakes: Mistake[]) => void;
}

/** The reader's own worst moves come before their opponent's mistakes. */
function SolveButton({ here, myWorst, onSolve }: SolveProps): VNode {
  if (myWorst[0] && here?.by !== myWorst[0].by) {
    return (
      <Button variant="primary" onClick={() => onSolve(myWorst)}>
        {t("review.myWorst")}
      </Button>
    );
  }
  const others = here && myWorst.includes(here) ? myWorst.filter((one) => one !== here) : [];
  return (
    <Button
      variant={here ? "primary" : "plain"}
      disabled={!here}
      onClick={() => here && onSolve([here, ...others])}
    >
      {t("review.findBetter")}
    </Button>
  );
}

function ShareGame({ link, moves }: { link: string; moves: string }): VNode {
  return (
    <section class="card share-game">
      <h2>{t("review.shareTitle")}</h2>
      <small>{t("review.linkHint")}</small>
      <CopyField label={t("review.link")} text={location.origin + link} />
      <small>{t("review.transcriptHint")}</small>
      <CopyField label={t("review.transcript")} text={moves} />
    </section>
  );
}
