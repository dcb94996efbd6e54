import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { whyUnplayable } from "../board/moves.ts";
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
  turn: string;
}

/** The room's board, on which this person plays. `children` are laid over it. */
export function LiveBoard({ children }: { children: ComponentChildren }): VNode {
  const client = useClient();
  const { room } = client;
  const table = room.table.value;
  const [lastGhost, setGhost] = useState<Ghost | null>(null);
  const turn = `${table.game}:${table.moves}`;
  const ghost = lastGhost?.turn === turn ? lastGhost : null;
  useEffect(() => client.onRefusalOf(["move"], () => setGhost(null)), [client]);
  useEffect(() => onChange(client.line.status, () => setGhost(null)), [client]);

  const tap = (square: string): void => {
    if (ghost?.kind === "sent") return;
    const objection = whyNotNow(room, square);
    const ply = table.moves.length / 2;
    if (objection) {
      toast(objection);
    } else if (prefs.value.tapTwice && ghost?.square !== square) {
      toast(t.tapAgain);
      setGhost({ square, kind: "preview", turn });
    } else if (client.send({ type: "move", game: table.game, ply, square })) {
      setGhost({ square, kind: "sent", turn });
    }
  };

  return (
    <Board
      board={table.board}
      turn={table.turn}
      legal={table.legal}
      last={table.moves.slice(-2) || null}
      flipped={table.flipped}
      active={room.isMyTurn.value}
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
  if (!mine) return t.onlyWatching;
  return table.turn ? whyUnplayable(square, mine, table) : t.notStarted;
}
