// A game against the computer, or between two people on one phone.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { whyUnplayable } from "../../board/moves.ts";
import { Petals } from "../../board/Petals.tsx";
import { opposite } from "../../board/squares.ts";
import { prefs } from "../../platform/prefs.ts";
import { lastName } from "../../state/visits.ts";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { toast } from "../../ui/Toast.tsx";
import { t } from "../../words/index.ts";
import type { OpenActivity, Opening } from "../activity.ts";
import { Caption } from "../Caption.tsx";
import { Sides } from "../Sides.tsx";
import { LocalGame, type Position } from "./game.ts";
import { NewGame } from "./NewGame.tsx";
import { describe, sideNames } from "./narration.ts";
import { nextLevel } from "./next-level.ts";
import { ReplaceGame } from "./ReplaceGame.tsx";
import type { Slot } from "./saved-game.ts";

interface Props {
  slot: Slot;
  opening?: Opening;
  onOpen: OpenActivity;
}

export function Practice({ slot, opening, onOpen }: Props): VNode {
  const load = async (): Promise<LocalGame> => {
    const game = await LocalGame.load(slot, opening);
    // A reload must resume this game, and not begin it again.
    if (opening && location.pathname === "/practice") history.replaceState(null, "", "/practice");
    return game;
  };
  return <Lazy load={load}>{(game) => <Game game={game} onOpen={onOpen} />}</Lazy>;
}

function Game({ game, onOpen }: { game: LocalGame; onOpen: OpenActivity }): VNode {
  const position = game.position.value;
  const { now, colour, level, hint, moves } = position;
  const [choosing, setChoosing] = useState(game.isFirst);
  const [tried, setTried] = useState<{ square: string; on: Position } | null>(null);
  useLayoutEffect(() => game.resume(), [game]);

  const isAgainstComputer = game.slot === "practice";
  const names = sideNames(isAgainstComputer ? colour : null);
  const isAsking = game.offer.value !== null;
  const hasCard = choosing || isAsking;
  const mayMove = game.isHuman(now.turn) && !hasCard;
  const preview = tried?.on === position ? tried.square : null;
  const tap = (square: string): void => {
    if (hasCard || !now.turn) return;
    const objection = whyUnplayable(square, isAgainstComputer ? colour : now.turn, now);
    if (objection) toast(objection);
    else if (prefs.value.tapTwice && preview !== square) setTried({ square, on: position });
    else game.play(square);
  };
  // Whoever gets the picture is not "You".
  const me = isAgainstComputer && { [colour]: lastName() || t(`board.side.${colour}`) };
  const share = (): void => onOpen({ kind: "share", game: { moves }, names: { ...names, ...me } });
  const caption = hasCard
    ? { title: t("practice.newGame"), text: t("practice.noClock") }
    : describe(game);
  return (
    <>
      <Sides frame={now} names={names}>
        {isAgainstComputer && t("practice.level", { level })}
      </Sides>
      <Caption title={caption.title} text={preview ? t("table.tapAgain") : caption.text} />
      <Board
        {...now}
        legal={mayMove ? now.legal : []}
        active={mayMove}
        pointer={hint?.square}
        ghost={preview ? { square: preview, kind: "preview" } : null}
        onTap={tap}
      >
        {game.isHumanWin && <Petals count={24} />}
        {choosing && <NewGame game={game} onDone={() => setChoosing(false)} />}
        {isAsking && <ReplaceGame game={game} />}
      </Board>
      <Tools
        game={game}
        choosing={choosing}
        setChoosing={setChoosing}
        onReview={() => onOpen({ kind: "review", game: { moves }, names })}
      />
      {!now.turn && !hasCard && (
        <Button icon="share" onClick={share}>
          {t("common.share")}
        </Button>
      )}
    </>
  );
}

interface ToolsProps {
  game: LocalGame;
  choosing: boolean;
  setChoosing: (choosing: boolean) => void;
  onReview: () => void;
}

function Tools({ game, choosing, setChoosing, onReview }: ToolsProps): VNode {
  const { now } = game.position.value;
  const offersLevel = !now.turn && !choosing && game.slot === "practice";
  const isAsking = game.offer.value !== null;
  const hasCard = choosing || isAsking;
  return (
    <div class="tools">
      <Undo
        isSmall={offersLevel}
        disabled={hasCard || game.undoPly < 0}
        onUndo={() => game.undo()}
      />
      {now.turn ? (
        <Button
          icon="bulb"
          disabled={hasCard || !game.isHuman(now.turn)}
          onClick={() => game.showHint()}
        >
          {t("practice.hint")}
        </Button>
      ) : (
        <Button onClick={onReview}>{t("practice.review")}</Button>
      )}
      <Button disabled={isAsking} onClick={() => setChoosing(!choosing)}>
        {choosing ? t("common.notNow") : t("practice.newGame")}
      </Button>
      {offersLevel && <NextLevel game={game} />}
    </div>
  );
}

/** After a tap it lets no finger through for a moment, so that a double tap takes back one turn. */
function Undo(props: { isSmall: boolean; disabled: boolean; onUndo: () => void }): VNode {
  const [isResting, setResting] = useState(false);
  const undo = (): void => {
    setResting(true);
    props.onUndo();
  };
  return (
    <div class={`row undo ${isResting ? "resting" : ""}`} onAnimationEnd={() => setResting(false)}>
      <Button
        icon="undo"
        label={props.isSmall ? t("practice.undo") : undefined}
        disabled={props.disabled}
        onClick={undo}
      >
        {!props.isSmall && t("practice.undo")}
      </Button>
    </div>
  );
}

function NextLevel({ game }: { game: LocalGame }): VNode {
  const { now, colour, level, given } = game.position.value;
  const next = given ? level : nextLevel(level, now.counts[colour], now.counts[opposite(colour)]);
  return (
    <Button variant="primary" onClick={() => game.restart({ level: next })}>
      {next === level ? t("practice.playAgain") : t("practice.playLevel", { level: next })}
    </Button>
  );
}
