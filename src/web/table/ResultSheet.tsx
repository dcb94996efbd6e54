import type { ComponentChildren, VNode } from "preact";
import { Board } from "../board/Board.tsx";
import { Goti } from "../board/Goti.tsx";
import { COLOURS, countOf } from "../board/squares.ts";
import { useRoom } from "../state/context.ts";
import type { EndedTable } from "../state/finale.ts";
import { playerNames, resultMargin, resultTitle } from "../state/narration.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { pointsExplained, streakNews } from "./results.ts";

interface Props {
  table: EndedTable;
  /** Goes at the foot of the sheet. */
  children: ComponentChildren;
}

export function ResultSheet({ table, children }: Props): VNode {
  const room = useRoom();
  const { result, board } = table;
  const names = playerNames(room, result);
  const streak = streakNews(room, table);
  return (
    <Sheet title={t("result.title")}>
      <div class="result">
        <h3>{resultTitle(result, names)}</h3>
        <p>{resultMargin(table, names)}</p>
        <div inert>
          <Board board={board} turn={null} legal={[]} last={null} flipped={[]} />
        </div>
        <ul>
          {COLOURS.map((colour) => (
            <li key={colour} class={colour === result.winner ? "winner" : ""}>
              <Goti colour={colour} count={countOf(board, colour)} />
              <span class="grow">
                <b>{names[colour]}</b>
                <small>{pointsExplained(result, colour)}</small>
              </span>
              <b class="points">+{result.points[colour]}</b>
            </li>
          ))}
        </ul>
        {streak && <p class="champion">🔥 {streak}</p>}
      </div>
      {children}
    </Sheet>
  );
}
