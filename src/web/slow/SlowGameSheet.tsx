import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Goti } from "../board/Goti.tsx";
import { StillBoard } from "../board/StillBoard.tsx";
import { COLOURS, opposite } from "../board/squares.ts";
import { useAnswer } from "../state/answers.ts";
import { useClient, useRoom } from "../state/context.ts";
import { nameOf, namesIn } from "../state/names.ts";
import { gotisOn, lineTrouble, resultMargin, resultTitle } from "../state/narration.ts";
import type { RoomState } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { Loading } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { WhatsApp } from "../ui/WhatsApp.tsx";
import type { ByColour, Colour, GameRecord, SlowGameView } from "../wire/types.ts";
import { language, t } from "../words/index.ts";
import { invitationLink } from "../words/languages.ts";
import { Endings } from "./Endings.tsx";
import {
  colourIn,
  myTurns,
  type OpenSlowGame,
  opponentIn,
  playWith,
  slowNewsOf,
  summaryOf,
} from "./games.ts";
import { type SlowMove, useSlowMove } from "./slow-move.ts";
import "./slow.css";

/** The room sends moves only to the players, so an onlooker's page asks this often. */
const LOOK_EVERY_MS = 10_000;

interface SlowProps {
  onOpen: OpenSlowGame;
  /** What else can be done with a finished game. */
  GameButtons: (props: { game: GameRecord; names: ByColour<string> }) => VNode | null;
}

interface SheetProps extends SlowProps {
  game: number;
  /** Shown to a player who is waiting for the other's move. */
  whileWaiting: VNode;
}

export function SlowGameSheet({ game, whileWaiting, ...props }: SheetProps): VNode {
  const room = useRoom();
  const view = room.slow.find(game);
  const mine = view && colourIn(view, room.me.value);
  return (
    <Sheet full title={t("slow.game")}>
      <div class="slow-game">
        {view ? <InPlay view={view} {...props} /> : <AskedFor game={game} {...props} />}
        {mine && view?.turn !== mine && whileWaiting}
      </div>
    </Sheet>
  );
}

/** Someone else's game, or one that has ended. */
function AskedFor({ game, ...props }: SlowProps & { game: number }): VNode {
  const [looks, setLooks] = useState(0);
  const answer = useAnswer({ type: "slow_game", game }, looks);
  useEffect(() => {
    if (!answer?.playing) return;
    const timer = setInterval(() => document.hidden || setLooks(Date.now()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [answer]);
  if (answer?.game !== game) return <Loading />;
  if (answer.playing) return <InPlay view={answer.playing} {...props} />;
  return answer.ended ? (
    <Ended record={answer.ended} board={answer.board} {...props} />
  ) : (
    <p>{t("slow.gone")}</p>
  );
}

function InPlay({ view, onOpen }: SlowProps & { view: SlowGameView }): VNode {
  const { room, line } = useClient();
  const mine = colourIn(view, room.me.value);
  const move = useSlowMove(view, mine);
  const status = line.status.value;
  const safed = view.safed ? nameOf(room, view.safed) : t("slow.anyone");
  return (
    <>
      <Sides
        names={{ kaala: nameOf(room, view.kaala), safed }}
        gotis={gotisOn(view.board)}
        marked={view.turn}
      />
      <Board {...move.scene} slow={!move.attempt} onTap={move.tap} />
      <p class="slow-status" role="status">
        <b>{headline(room, view, mine, move)}</b>
        <small>{status === "up" ? explanation(room, view, mine, move) : lineTrouble(status)}</small>
      </p>
      {mine && <WhatNext view={view} mine={mine} move={move} onOpen={onOpen} />}
      {mine && view[mine] !== null && !move.attempt && <Endings view={view} mine={mine} />}
    </>
  );
}

function headline(
  room: RoomState,
  view: SlowGameView,
  mine: Colour | null,
  move: SlowMove,
): string {
  if (move.attempt) return t(`slow.stage.${move.attempt.stage}`);
  const { turn } = view;
  if (turn && turn === mine) return t("status.yourTurn", { colour: t(`board.colour.${turn}`) });
  const player = turn && view[turn];
  return player ? t("status.turnOf", { name: nameOf(room, player) }) : t("slow.waitingForAnyone");
}

function explanation(
  room: RoomState,
  view: SlowGameView,
  mine: Colour | null,
  move: SlowMove,
): string {
  if (!mine || move.attempt) return "";
  if (view.passed === mine) return t("status.youPassed");
  if (view.passed) return t("status.passed", { name: nameOf(room, view[view.passed]) });
  if (move.hasArrived) return t("slow.arrived");
  if (view.turn !== mine) return t("slow.noClock");
  return !view.accepted && mine === "safed" ? t("slow.replyToAccept") : t("slow.tryFirst");
}

interface NextProps {
  view: SlowGameView;
  mine: Colour;
  move: SlowMove;
  onOpen: OpenSlowGame;
}

function WhatNext({ view, mine, move, onOpen }: NextProps): VNode | null {
  const client = useClient();
  const { room } = client;
  const { game } = view;
  if (move.attempt) {
    const isSent = move.attempt.stage === "sent";
    return (
      <div class="row">
        <Button icon="undo" disabled={isSent} onClick={move.cancel}>
          {t("slow.tryAnother")}
        </Button>
        <Button variant="primary" disabled={isSent} onClick={move.confirm}>
          {t("slow.confirm")}
        </Button>
      </div>
    );
  }
  if (view.turn === mine) return null;
  if (!view.accepted && mine === "safed") {
    return (
      <Button variant="primary" onClick={() => client.send({ type: "accept_challenge", game })}>
        {t("slow.accept")}
      </Button>
    );
  }
  const link = new URL(invitationLink(client.code, language.value));
  link.searchParams.set("game", `${game}`);
  const opponent = room.person(opponentIn(view, room.me.value));
  const words = opponent ? t("slow.message", { name: opponent.name }) : t("slow.openMessage");
  return (
    <>
      <WhatsApp text={`${words} ${link}`}>{t("invite.sendOnWhatsApp")}</WhatsApp>
      <NextTurn onOpen={onOpen} />
    </>
  );
}

function NextTurn({ onOpen }: { onOpen: OpenSlowGame }): VNode | null {
  const room = useRoom();
  const [next] = myTurns(room);
  if (!next) return null;
  return (
    <Button icon="next" onClick={() => onOpen(next.game)}>
      {summaryOf(room, next)}
    </Button>
  );
}

type EndedProps = SlowProps & { record: GameRecord; board?: string };

function Ended({ record, board, onOpen, GameButtons }: EndedProps): VNode {
  const client = useClient();
  const { room } = client;
  const { result, gotis } = record;
  const names = namesIn(record);
  const mine = COLOURS.find((colour) => result.players[colour] === room.me.value);
  const isNews = slowNewsOf(room) === result.game;
  useEffect(() => {
    if (isNews) client.sendQuietly({ type: "dismiss_news" });
  }, [client, isNews]);
  const opponent = mine && result.players[opposite(mine)];
  const points = mine && result.points[mine];
  return (
    <>
      <Sides names={names} gotis={gotis} marked={result.winner} />
      {board && <StillBoard board={board} />}
      <p class="slow-status" role="status">
        <b>{resultTitle(result, names)}</b>
        <small>
          {resultMargin(result, gotis, names)} {points ? t("slow.youEarned", { points }) : ""}
        </small>
      </p>
      {opponent && !room.person(opponent)?.removed && (
        <Button variant="primary" onClick={() => playWith(client, opponent, onOpen)}>
          {t("slow.rematch")}
        </Button>
      )}
      <GameButtons game={record} names={names} />
      <NextTurn onOpen={onOpen} />
    </>
  );
}

interface SidesProps {
  names: ByColour<string>;
  gotis: ByColour<number>;
  marked: Colour | null;
}

function Sides({ names, gotis, marked }: SidesProps): VNode {
  return (
    <p class="slow-sides">
      {COLOURS.map((colour) => (
        <span key={colour} class={colour === marked ? "marked" : ""}>
          <Goti colour={colour} count={gotis[colour]} label={t(`board.side.${colour}`)} />
          <b>{names[colour]}</b>
        </span>
      ))}
    </p>
  );
}
