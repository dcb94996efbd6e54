import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { objectionTo } from "../board/moves.ts";
import { language, t } from "../i18n/index.ts";
import { prefs } from "../lib/prefs.ts";
import { useStore } from "../lib/store.ts";
import { toast } from "../ui/Toast.tsx";
import type { RoomClient } from "./client.ts";
import { act, useClient, useTable } from "./context.ts";
import { ResultCard } from "./ResultCard.tsx";
import { WelcomeCard } from "./WelcomeCard.tsx";

interface Ghost {
  square: string;
  kind: "sent" | "preview";
  /** The turn that it belongs to; on any other it is not drawn. */
  turn: string;
}

export function LiveBoard(): VNode {
  const client = useClient();
  const table = useStore(client.table);
  const [lastGhost, setGhost] = useState<Ghost | null>(null);
  const turn = `${table.game}:${table.moves}`;
  const ghost = lastGhost?.turn === turn ? lastGhost : null;
  useEffect(() => client.on("refused", () => setGhost(null)), [client]);
  useEffect(() => client.line.status.watch(() => setGhost(null)), [client]);

  const tap = (square: string): void => {
    if (ghost?.kind === "sent") return;
    const objection = whyNot(client, square);
    const ply = table.moves.length / 2;
    if (objection) {
      toast(objection);
    } else if (prefs.value.tapTwice && ghost?.square !== square) {
      toast(t.tapAgain);
      setGhost({ square, kind: "preview", turn });
    } else if (act(client, { type: "move", game: table.game, ply, square })) {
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
      active={table.turn !== null && table.turn === client.colourOf(client.me)}
      ghost={ghost}
      onTap={tap}
    >
      {CARD}
    </Board>
  );
}

/** The same node each time, so that it draws in its own time and not with the board. */
const CARD = <Card />;

function Card(): VNode | null {
  useStore(language);
  const { result, phase } = useTable();
  if (result) return <ResultCard key={result.game} result={result} />;
  return phase === "waiting" ? <WelcomeCard /> : null;
}

function whyNot(client: RoomClient, square: string): string | null {
  const table = client.table.value;
  const mine = client.colourOf(client.me);
  if (!mine) return t.onlyWatching;
  return table.turn ? objectionTo(square, mine, table) : t.notStarted;
}
