import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Goti } from "../board/Goti.tsx";
import { useClient, useRoom } from "../state/context.ts";
import { standingsOf } from "../state/standings.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import type { BoardView, Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { CancelFinishButton } from "./hosting.tsx";
import { closingStage, everyonePlays, isTournamentOn, isUnderWay } from "./situation.ts";
import { watch } from "./watching.ts";

const SHORTEST_REFRESH_MS = 3000;
const REFRESH_MS_A_BOARD = 600;

/** A longer list is asked for less often, so that an open one costs the same data in any room. */
export const refreshMs = (boards: number): number =>
  Math.max(SHORTEST_REFRESH_MS, boards * REFRESH_MS_A_BOARD);

/** Null until the room has answered. */
function useBoards(): BoardView[] | null {
  const client = useClient();
  const [boards, setBoards] = useState<BoardView[] | null>(null);
  const isLive = client.line.status.value === "up";
  useEffect(() => client.on("boards", (notice) => setBoards(notice.boards)), [client]);
  useEffect(() => {
    let timer: number | undefined;
    const ask = (): void => {
      if (!document.hidden) client.sendQuietly({ type: "boards" });
      timer = setTimeout(ask, refreshMs(client.room.details.peek().boards ?? 0));
    };
    if (isLive) ask();
    return () => clearTimeout(timer);
  }, [client, isLive]);
  return boards;
}

export function BoardsSheet(): VNode {
  const room = useRoom();
  const boards = useBoards();
  const stage = closingStage(room);
  const whileOpen = isTournamentOn(room)
    ? t("tournament.about")
    : everyonePlays(room) && t("evening.everyonePlays");
  const about = stage ? t(`evening.stageText.${stage}`) : whileOpen;
  return (
    <Sheet title={isTournamentOn(room) ? t("tournament.title") : t("evening.boards")}>
      {about && <p>{about}</p>}
      <OwnPlace />
      <CancelFinishButton />
      {boards ? <BoardList boards={boards} /> : <p class="loading">{t("common.loading")}</p>}
    </Sheet>
  );
}

/** In this sitting, whichever figure the scoreboard shows. */
function OwnPlace(): VNode | null {
  const { people, me } = useRoom();
  const ranked = standingsOf(people.value, true).filter(({ rank }) => rank);
  const mine = ranked.find(({ id }) => id === me.value);
  if (!mine?.rank) return null;
  return (
    <h3>
      {t("podium.yourPlace", { place: mine.rank, of: ranked.length })} · {mine.points}{" "}
      {t("crowd.points")}
    </h3>
  );
}

export function BoardList({ boards }: { boards: BoardView[] }): VNode {
  const { myColour } = useRoom();
  if (boards.length === 0) return <p class="aside">{t("evening.noBoards")}</p>;
  return (
    <>
      <p class="aside">{myColour.value ? t("evening.watchLater") : t("evening.tapToWatch")}</p>
      <ul class="boards">
        {boards.map((board) => (
          <BoardRow key={board.game} board={board} />
        ))}
      </ul>
    </>
  );
}

function BoardRow({ board }: { board: BoardView }): VNode {
  const client = useClient();
  const { room } = client;
  const { game, gotis } = board;
  // One that has ended keeps its row until the next list, so the others stay under the finger.
  const isOver = !isUnderWay(room, game);
  return (
    <li>
      <button
        type="button"
        aria-current={game === room.table.value.game}
        disabled={isOver || room.myColour.value !== null}
        onClick={() => watch(client, game) && closeSheet()}
      >
        <Side board={board} colour="kaala" />
        {isOver || !gotis ? (
          <small>{isOver ? t("evening.over") : t("evening.starting")}</small>
        ) : (
          <>
            <Goti colour="kaala" count={gotis.kaala} />
            <Goti colour="safed" count={gotis.safed} />
          </>
        )}
        <Side board={board} colour="safed" />
      </button>
    </li>
  );
}

function Side({ board, colour }: { board: BoardView; colour: Colour }): VNode {
  const id = board.players[colour];
  return (
    <span class="board-side">
      <Avatar id={id} /> <bdi>{useRoom().person(id)?.name ?? t("common.someone")}</bdi>
    </span>
  );
}
