import type { VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { useClient, useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Loading } from "../ui/Lazy.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import type { BoardView, Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { useBoards } from "./boards.ts";
import { CancelFinishButton } from "./hosting.tsx";
import { closingStage, everyonePlays, isUnderWay, ownPlace } from "./situation.ts";
import { watch } from "./watching.ts";

export function BoardsSheet(): VNode {
  const room = useRoom();
  const stage = closingStage(room);
  const whileOpen = everyonePlays(room) && t("evening.everyonePlays");
  const about = stage ? t(`evening.stageText.${stage}`) : whileOpen;
  const place = ownPlace(room);
  return (
    <Sheet title={t("evening.boards")}>
      {about && <p>{about}</p>}
      {place && (
        <h3>
          {place.words} · {place.points} {t("crowd.points", { count: place.points })}
        </h3>
      )}
      <CancelFinishButton />
      <LiveBoards />
    </Sheet>
  );
}

export function LiveBoards(): VNode {
  const boards = useBoards();
  return boards ? <BoardList boards={boards} /> : <Loading />;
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
