import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { whyUnplayable } from "../board/moves.ts";
import { gotiAt } from "../board/squares.ts";
import { onChange } from "../platform/changes.ts";
import { prefs } from "../platform/prefs.ts";
import { useClient } from "../state/context.ts";
import type { RoomState } from "../state/room.ts";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";

/** A goti that the room has not confirmed: on its way there, or only being tried. */
interface Ghost {
  square: string;
  kind: "sent" | "preview";
  /** The turn that it belongs to; on any other it is not drawn. */
  turnKey: string;
}

interface Props {
  /** A tap by someone who has no seat. */
  onWatcherTap: (square: string) => void;
  /** Laid over the board. */
  children: ComponentChildren;
}

/** The room's board, on which this person plays. */
export function LiveBoard({ onWatcherTap, children }: Props): VNode {
  const client = useClient();
  const { room } = client;
  const ended = room.ended.value;
  const table = ended ?? room.table.value;
  const isLive = client.line.status.value === "up";
  const [lastGhost, setGhost] = useState<Ghost | null>(null);
  const turnKey = `${table.game}:${table.moves}`;
  const ghost = lastGhost?.turnKey === turnKey ? lastGhost : null;
  useEffect(() => onChange(client.line.status, () => setGhost(null)), [client]);
  // A take-back brings a turn round again, and its ghost must not come with it.
  useEffect(
    () =>
      onChange(
        room.table,
        (now, before) => now.moves.length < before.moves.length && setGhost(null),
      ),
    [room],
  );

  const tap = (square: string): void => {
    if (ended || ghost?.kind === "sent") return;
    const objection = isLive ? whyNotNow(room, square) : t("connection.notSent");
    const ply = table.moves.length / 2;
    // A goti would hide the preview.
    const isPreview =
      prefs.value.tapTwice && ghost?.square !== square && !gotiAt(table.board, square);
    if (!room.myColour.value) {
      onWatcherTap(square);
    } else if (objection) {
      toast(objection);
    } else if (isPreview) {
      toast(t("table.tapAgain"));
      setGhost({ square, kind: "preview", turnKey });
    } else if (client.send({ type: "move", game: table.game, ply, square }, () => setGhost(null))) {
      setGhost({ square, kind: "sent", turnKey });
    }
  };

  return (
    <Board
      board={table.board}
      turn={table.turn}
      legal={isLive ? table.legal : []}
      last={table.moves.slice(-2) || null}
      flipped={table.flipped}
      active={isLive && room.isMyTurn.value}
      counted={ended && room.finale.step.value === "count" ? room.finale.counted.value : undefined}
      ghost={ghost}
      onTap={tap}
    >
      {children}
    </Board>
  );
}

function whyNotNow(room: RoomState, square: string): string | null {
  const table = room.table.value;
  const mine = room.myColour.value;
  return mine && table.turn ? whyUnplayable(square, mine, table) : t("table.notStarted");
}
