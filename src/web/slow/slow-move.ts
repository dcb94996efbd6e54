// A slow move is tried, then confirmed, and is shown as played only once the room has it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../board/appearance.ts";
import { type Flips, withGotiPlayed } from "../board/flips.ts";
import { playMoveSound, whyUnplayable } from "../board/moves.ts";
import { SQUARES } from "../board/squares.ts";
import { useClient } from "../state/context.ts";
import { toast } from "../ui/Toast.tsx";
import type { Colour, SlowGameView } from "../wire/types.ts";

const REPLAY_AFTER_MS = 600;

export interface Attempt extends Flips {
  square: string;
  ply: number;
  /** It is "lost" if the line came back and the room did not have it. */
  stage: "tried" | "sent" | "lost";
}

export interface SlowMove {
  scene: Scene;
  attempt: Attempt | null;
  /** The game's last move is the one that this page sent. */
  hasArrived: boolean;
  tap: (square: string) => void;
  confirm: () => void;
  cancel: () => void;
}

export function useSlowMove(view: SlowGameView, mine: Colour | null): SlowMove {
  const client = useClient();
  const { game, moves, board, turn, legal, flipped } = view;
  const ply = moves.length / 2;
  const [latest, setLatest] = useState<Attempt | null>(null);
  const attempt = latest?.ply === ply ? latest : null;
  const isReplaying = useIsReplaying(ply > 0);
  useLayoutEffect(() => {
    const lose = (was: Attempt | null): Attempt | null =>
      was?.stage === "sent" ? { ...was, stage: "lost" } : was;
    return client.on("room", () => setLatest(lose));
  }, [client]);

  const tap = (square: string): void => {
    if (!mine || isReplaying || attempt?.stage === "sent" || attempt?.square === square) return;
    const problem = whyUnplayable(square, mine, view);
    const flips = withGotiPlayed(board, square, mine);
    if (problem) toast(problem);
    else if (flips) setLatest({ ...flips, square, ply, stage: "tried" });
  };
  const confirm = (): void => {
    if (!attempt) return;
    const { square } = attempt;
    if (!client.send({ type: "move", game, ply, square }, () => setLatest(null))) return;
    playMoveSound(attempt);
    setLatest({ ...attempt, stage: "sent" });
  };

  const last = moves.slice(-2) || null;
  const still = { turn: null, legal: [], last: null, flipped: [] };
  const dots = client.room.details.value.settings.dots ? legal : [];
  const scene: Scene = isReplaying
    ? { ...still, board: beforeLastMove(view) }
    : attempt
      ? { ...still, board: attempt.board, last: attempt.square, unconfirmed: true }
      : { board, turn, legal: dots, last, flipped, active: turn === mine };
  const hasArrived = latest?.stage !== "tried" && latest?.ply === ply - 1 && latest.square === last;
  return { scene, attempt, hasArrived, tap, confirm, cancel: () => setLatest(null) };
}

function useIsReplaying(hasMoves: boolean): boolean {
  const [isReplaying, setIsReplaying] = useState(hasMoves);
  useEffect(() => {
    const timer = setTimeout(setIsReplaying, REPLAY_AFTER_MS, false);
    return () => clearTimeout(timer);
  }, []);
  return isReplaying;
}

function beforeLastMove({ board, moves, flipped }: SlowGameView): string {
  const earlier = (square: string, at: number): string | undefined => {
    if (square === moves.slice(-2)) return ".";
    return flipped.includes(square) ? (board[at] === "k" ? "s" : "k") : board[at];
  };
  return SQUARES.map(earlier).join("");
}
