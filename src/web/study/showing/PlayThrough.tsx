import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Goti } from "../../board/Goti.tsx";
import { StillBoard } from "../../board/StillBoard.tsx";
import { COLOURS } from "../../board/squares.ts";
import { gotisOn } from "../../state/narration.ts";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import type { ByColour, Frame, PlayedGame } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { ask } from "../engine/client.ts";
import { titleOf } from "./names.ts";

const FINAL_BOARD_MS = 1500;
const MOVE_MS = 600;

interface Props {
  game: PlayedGame;
  names: ByColour<string>;
  onReview: () => void;
}

/** What a shared link opens on: the names and the score, and then the game from its start. */
export function PlayThrough(props: Props): VNode {
  return (
    <Lazy load={() => ask("frames", props.game.moves)}>
      {(frames) => <Playing {...props} frames={frames} />}
    </Lazy>
  );
}

function Playing({ game, names, onReview, frames }: Props & { frames: Frame[] }): VNode {
  const end = frames.length - 1;
  // Before the first move, the final board is shown.
  const [ply, setPly] = useState(-1);
  useEffect(() => {
    if (ply === end) return;
    const timer = setTimeout(setPly, ply < 0 ? FINAL_BOARD_MS : MOVE_MS, ply + 1);
    return () => clearTimeout(timer);
  }, [ply, end]);
  const final = frames[end] as Frame;
  const { board, last, flipped } = frames[ply] ?? final;
  const gotis = gotisOn(final.board);
  return (
    <section class="card shown-game">
      <h2>{titleOf(game, final.board, names)}</h2>
      <p class="row">
        {COLOURS.map((colour) => (
          <span key={colour} class="side">
            <Goti colour={colour} count={gotis[colour]} label={t(`board.side.${colour}`)} />
            <bdi>{names[colour]}</bdi>
          </span>
        ))}
      </p>
      <StillBoard board={board} last={last} flipped={flipped} />
      {ply === end ? (
        <div class="row">
          <Button icon="first" onClick={() => setPly(0)}>
            {t("review.watchAgain")}
          </Button>
          <Button variant="primary" icon="graph" onClick={onReview}>
            {t("study.whereItTurned")}
          </Button>
        </div>
      ) : (
        <Button icon="last" onClick={() => setPly(end)}>
          {t("review.skipToEnd")}
        </Button>
      )}
    </section>
  );
}
