// The leaders' board, large, and the others under it.

import type { VNode } from "preact";
import { Board } from "../board/Board.tsx";
import { Goti } from "../board/Goti.tsx";
import { Petals } from "../board/Petals.tsx";
import { COLOURS, colourOf, SQUARES } from "../board/squares.ts";
import type { EndedTable } from "../state/finale.ts";
import {
  gotisOn,
  playerNames,
  resultMargin,
  resultTitle,
  spokenScore,
} from "../state/narration.ts";
import type { RoomState } from "../state/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import type { BoardView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { Connection } from "./connection.ts";
import { usePageTurns } from "./Pages.tsx";

const SMALL_BOARDS = 2;
const PETALS = 40;

export function MainBoard({ connection: { room } }: { connection: Connection }): VNode {
  const ended = room.ended.value;
  const { board, turn, legal, moves, flipped } = ended ?? room.table.value;
  const step = ended && room.finale.step.value;
  return (
    <div role="img" aria-label={`${t("board.title")}: ${spokenScore(board)}`}>
      <div inert>
        <Board
          {...{ board, turn, legal, flipped }}
          last={moves.slice(-2) || null}
          counted={step === "count" ? room.finale.counted.value : undefined}
        >
          {ended && step === "winner" && <Winner room={room} table={ended} />}
        </Board>
      </div>
    </div>
  );
}

function Winner({ room, table }: { room: RoomState; table: EndedTable }): VNode {
  const { winner, players } = table.result;
  const names = playerNames(room, table.result);
  return (
    <>
      <div class="finale ribbon">
        {winner && <Avatar id={players[winner]} />}
        <b>{resultTitle(table.result, names)}</b>
        {resultMargin(table.result, gotisOn(table.board), names)}
      </div>
      {winner && <Petals count={PETALS} />}
    </>
  );
}

/** Shows the other boards a few at a time, and moves on to the next few by itself. */
export function OtherBoards({ connection: { room, boards } }: { connection: Connection }): VNode {
  const turns = usePageTurns();
  const others = boards.value.filter(({ game }) => game !== room.table.value.game);
  const first = (turns % Math.ceil(others.length / SMALL_BOARDS)) * SMALL_BOARDS;
  return (
    <ul class="tv-boards" aria-label={t("display.otherBoards")}>
      {others.slice(first, first + SMALL_BOARDS).map((view) => (
        <SmallBoard key={view.game} room={room} view={view} />
      ))}
    </ul>
  );
}

function SmallBoard({ room, view }: { room: RoomState; view: BoardView }): VNode {
  return (
    <li>
      <svg viewBox="0 0 8 8" aria-hidden="true">
        {SQUARES.map((square, at) => {
          const goti = colourOf(view.board?.[at]);
          const [cx, cy] = [(at % 8) + 0.5, (at >> 3) + 0.5];
          return <circle key={square} class={goti ?? ""} cx={cx} cy={cy} r={goti ? 0.44 : 0.07} />;
        })}
      </svg>
      {COLOURS.map((colour) => (
        <p key={colour}>
          <Goti colour={colour} count={view.gotis?.[colour]} />
          <bdi>{room.person(view.players[colour])?.name}</bdi>
        </p>
      ))}
    </li>
  );
}
