import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { whyUnplayable } from "../../board/moves.ts";
import { Petals } from "../../board/Petals.tsx";
import { opposite } from "../../board/squares.ts";
import { prefs } from "../../platform/prefs.ts";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { ByColour } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/practice.ts";
import type { OpenActivity } from "../activity.ts";
import { Caption, Sides } from "../parts.tsx";
import { hasWon, type Position, PracticeGame } from "./game.ts";
import { NewGame } from "./NewGame.tsx";

export function Practice({ onOpen }: { onOpen: OpenActivity }): VNode {
  return (
    <Lazy load={PracticeGame.load}>{(game) => <PracticeBoard game={game} onOpen={onOpen} />}</Lazy>
  );
}

function PracticeBoard({ game, onOpen }: { game: PracticeGame; onOpen: OpenActivity }): VNode {
  const position = game.position.value;
  const { now, colour, level, hint } = position;
  const [choosing, setChoosing] = useState(game.isFirst);
  const [tried, setTried] = useState<{ square: string; on: Position } | null>(null);
  useLayoutEffect(() => game.resume(), [game]);

  const mine = now.turn === colour && !choosing;
  const preview = tried?.on === position ? tried.square : null;
  const tap = (square: string): void => {
    if (choosing || !now.turn) return;
    const objection = whyUnplayable(square, colour, now);
    if (objection) toast(objection);
    else if (prefs.value.tapTwice && preview !== square) setTried({ square, on: position });
    else game.play(square);
  };
  const text = preview ? t.tapAgain : explanation(position);
  return (
    <>
      <Sides frame={now} names={namesIn(position)}>
        {words.levels[level]}
      </Sides>
      {choosing ? (
        <Caption title={words.newGame} text={words.noClock} />
      ) : (
        <Caption title={headline(position)} text={text} />
      )}
      <Board
        {...now}
        legal={mine ? now.legal : []}
        active={mine}
        pointer={hint}
        ghost={preview ? { square: preview, kind: "preview" } : null}
        onTap={tap}
      >
        {hasWon(position) && <Petals count={24} />}
        {choosing && <NewGame game={game} onDone={() => setChoosing(false)} />}
      </Board>
      <Tools game={game} choosing={choosing} setChoosing={setChoosing} onOpen={onOpen} />
    </>
  );
}

interface ToolsProps {
  game: PracticeGame;
  choosing: boolean;
  setChoosing: (choosing: boolean) => void;
  onOpen: OpenActivity;
}

function Tools({ game, choosing, setChoosing, onOpen }: ToolsProps): VNode {
  const position = game.position.value;
  const { now, colour, moves } = position;
  const review = (): void => onOpen({ kind: "review", text: moves, names: namesIn(position) });
  return (
    <div class="tools">
      <Button icon="undo" disabled={choosing || game.undoPly < 0} onClick={() => game.undo()}>
        {words.undo}
      </Button>
      {now.turn ? (
        <Button
          icon="bulb"
          disabled={choosing || now.turn !== colour}
          onClick={() => game.showHint()}
        >
          {words.hint}
        </Button>
      ) : (
        <Button icon="graph" onClick={review}>
          {words.review}
        </Button>
      )}
      <Button
        variant={now.turn || choosing ? "plain" : "primary"}
        onClick={() => setChoosing(!choosing)}
      >
        {choosing ? t.notNow : words.newGame}
      </Button>
    </div>
  );
}

function namesIn({ colour }: Position): ByColour<string> {
  const [you, computer] = [t.you, words.computer];
  return colour === "kaala" ? { kaala: you, safed: computer } : { kaala: computer, safed: you };
}

function headline(position: Position): string {
  const { now, colour } = position;
  if (now.turn) return now.turn === colour ? t.yourTurn(t.colour[colour]) : words.thinking;
  if (now.counts.kaala === now.counts.safed) return t.gameDrawn;
  return hasWon(position) ? words.youWon : words.youLost;
}

function explanation(position: Position): string {
  const { now, frames, colour, level, hint } = position;
  if (!now.turn) {
    const score = words.finalScore(now.counts[colour], now.counts[opposite(colour)]);
    return hasWon(position) && level < 4 ? `${score} ${words.tryHarder}` : score;
  }
  if (hint) return words.tryHere(hint);
  if (now.passed) return now.passed === colour ? t.youPassed : t.passed(words.computer);
  if (!now.last) return now.turn === colour ? t.tapADot : "";
  const byComputer = frames[frames.length - 2]?.turn !== colour;
  return byComputer
    ? t.played(words.computer, now.last, now.flipped.length)
    : words.youFlipped(now.flipped.length);
}
