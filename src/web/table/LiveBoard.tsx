import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Scene } from "../board/appearance.ts";
import { Board } from "../board/Board.tsx";
import { useClient } from "../state/context.ts";
import type { RoomState } from "../state/room.ts";
import { OwnMove, type SentMove } from "./own-move.ts";

interface Props {
  /** A tap by someone who has no seat. */
  onWatcherTap: (square: string) => void;
  /** Laid over the board. */
  children: ComponentChildren;
}

/** The room's board, on which this person plays. */
export function LiveBoard({ onWatcherTap, children }: Props): VNode {
  const client = useClient();
  const { room, line } = client;
  const ownMove = useMemo(() => new OwnMove(client), [client]);
  useLayoutEffect(() => ownMove.follow(), [ownMove]);

  const tap = (square: string): void => {
    if (room.ended.value) return;
    const colour = room.myColour.value;
    if (colour) ownMove.tap(square, colour);
    else onWatcherTap(square);
  };
  const sent = ownMove.sent.value;
  const preview = ownMove.preview.value;
  return (
    <Board
      {...(sent ? sceneAfter(sent) : sceneOf(room, line.status.value === "up"))}
      ghost={preview ? { square: preview, kind: "preview" } : null}
      onTap={tap}
    >
      {children}
    </Board>
  );
}

function sceneOf(room: RoomState, isLive: boolean): Scene {
  const ended = room.ended.value;
  const { board, turn, legal, moves, flipped } = ended ?? room.table.value;
  const { step, counted } = room.finale;
  return {
    board,
    turn,
    legal: isLive ? legal : [],
    last: moves.slice(-2) || null,
    flipped,
    active: isLive && room.isMyTurn.value,
    counted: ended && step.value === "count" ? counted.value : undefined,
  };
}

/** Only the room can say who moves next, and where. */
function sceneAfter({ board, square, flipped }: SentMove): Scene {
  return { board, turn: null, legal: [], last: square, flipped, unconfirmed: true };
}
