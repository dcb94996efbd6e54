import type { VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { COLOURS } from "../board/squares.ts";
import { namesIn } from "../state/names.ts";
import { resultReason, resultTitle } from "../state/narration.ts";
import { Loading } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { ByColour, GameRecord } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { useHistory } from "./history.ts";

interface Props {
  /** Drawn under each game. */
  GameButtons: (props: { game: GameRecord; names: ByColour<string> }) => VNode | null;
}

export function HistorySheet({ GameButtons }: Props): VNode {
  const games = useHistory();
  return (
    <Sheet title={t("crowd.recentGames")}>
      {games ? (
        <ol class="history">
          {games.map((record) => (
            <Game key={record.result.game} record={record} GameButtons={GameButtons} />
          ))}
        </ol>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

function Game({ record, GameButtons }: Props & { record: GameRecord }): VNode {
  const { result, gotis } = record;
  const names = namesIn(record);
  return (
    <li>
      <p>
        <b>
          {t("crowd.gameNumber", { game: result.game })}: {resultTitle(result, names)}
        </b>
        <small>{resultReason(result, names)}</small>
      </p>
      <p class="history-sides">
        {COLOURS.map((colour) => (
          <span key={colour}>
            <Goti colour={colour} count={gotis[colour]} />
            {names[colour]} <b class="points">+{result.points[colour]}</b>
          </span>
        ))}
      </p>
      <GameButtons game={record} names={names} />
    </li>
  );
}
