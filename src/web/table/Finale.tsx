import type { VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { Petals } from "../board/Petals.tsx";
import { COLOURS, countOf } from "../board/squares.ts";
import { useRoom } from "../state/context.ts";
import type { EndedTable } from "../state/finale.ts";
import { gotisOn, playerNames, resultMargin, resultTitle } from "../state/narration.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { WINS_BEFORE_BREAK } from "../wire/limits.ts";
import { streakNews, winningStreak } from "./results.ts";
import "./finale.css";

/** The count and then the winner, over the final board. Both pass, and the status line stays. */
export function Finale(): VNode | null {
  const { ended, finale } = useRoom();
  const table = ended.value;
  const step = finale.step.value;
  if (table && step === "count") return <Count board={table.board} />;
  return table && step === "winner" ? <Winner table={table} /> : null;
}

function Count({ board }: { board: string }): VNode {
  const counted = useRoom().finale.counted.value;
  return (
    <div class="finale tally" aria-hidden="true">
      {COLOURS.map((colour) => (
        <Goti key={colour} colour={colour} count={Math.min(counted, countOf(board, colour))} />
      ))}
    </div>
  );
}

function Winner({ table }: { table: EndedTable }): VNode {
  const room = useRoom();
  const { winner, players, reason } = table.result;
  const names = playerNames(room, table.result);
  const streak = streakNews(room, table);
  const isChampion = winningStreak(table) >= WINS_BEFORE_BREAK;
  const emblem = !winner ? "🤝" : reason === "wipeout" ? "💥" : isChampion ? "👑" : "🏆";
  return (
    <>
      <div class="finale ribbon" aria-hidden="true">
        <span class="emblem">
          {winner && <Avatar id={players[winner]} />}
          {reason !== "void" && emblem}
        </span>
        <b>{resultTitle(table.result, names)}</b>
        <span>{resultMargin(table.result, gotisOn(table.board), names)}</span>
        {streak && <span>🔥 {streak}</span>}
      </div>
      {winner && <Petals count={reason === "wipeout" || isChampion ? 40 : 18} />}
    </>
  );
}
