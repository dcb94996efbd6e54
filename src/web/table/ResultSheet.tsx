import type { ComponentChildren, VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { StillBoard } from "../board/StillBoard.tsx";
import { COLOURS } from "../board/squares.ts";
import { useRoom } from "../state/context.ts";
import { resultMargin, resultTitle } from "../state/narration.ts";
import { Sheet } from "../ui/Sheet.tsx";
import type { GameRecord } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { pointsExplained, streakNews } from "./results.ts";

interface Props {
  game: Pick<GameRecord, "result" | "names" | "gotis">;
  /** Goes at the foot of the sheet. */
  children: ComponentChildren;
}

/** The final board and the streak show only for a game whose table this page has seen. */
export function ResultSheet({ game: { result, names, gotis }, children }: Props): VNode {
  const room = useRoom();
  const seen = [room.ended.value, room.finale.table.value];
  const table = seen.find((one) => one?.result.game === result.game);
  const streak = table && streakNews(room, table);
  return (
    <Sheet title={t("result.title")}>
      <div class="result">
        <h3>{resultTitle(result, names)}</h3>
        <p>{resultMargin(result, gotis, names)}</p>
        {table && <StillBoard board={table.board} />}
        <ul>
          {COLOURS.map((colour) => (
            <li key={colour} class={colour === result.winner ? "winner" : ""}>
              <Goti colour={colour} count={gotis[colour]} />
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
