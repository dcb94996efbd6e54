import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { COLOURS } from "../board/squares.ts";
import { t } from "../i18n/index.ts";
import { useStore } from "../lib/store.ts";
import { ReviewButton } from "../practice/activities.tsx";
import { useClient, useTable } from "../room/context.ts";
import { inSentence } from "../room/names.ts";
import { resultReason, resultTitle } from "../room/narration.ts";
import { Sheet } from "../ui/Sheet.tsx";
import type { GameRecord } from "../wire/types.ts";

export function HistorySheet(): VNode {
  const client = useClient();
  const { game } = useTable();
  const line = useStore(client.line.status);
  const [games, setGames] = useState<GameRecord[] | null>(null);
  useLayoutEffect(() => {
    client.send({ type: "history" });
    return client.on("history", (history) => setGames(history.games));
  }, [client, game, line]);
  return (
    <Sheet title={t.recentGames}>
      {games ? (
        <ol class="history">
          {games.map((record) => (
            <Game key={record.result.game} record={record} />
          ))}
        </ol>
      ) : (
        <p class="loading">{t.loading}</p>
      )}
    </Sheet>
  );
}

function Game({ record }: { record: GameRecord }): VNode {
  const { result, gotis } = record;
  const names = { kaala: inSentence(record.names.kaala), safed: inSentence(record.names.safed) };
  return (
    <li>
      <p>
        <b>
          {t.gameNumber(result.game)}: {resultTitle(result, names)}
        </b>
        <small>{resultReason(result, names)}</small>
      </p>
      <p class="history-sides">
        {COLOURS.map((colour) => (
          <span key={colour}>
            <span class={`goti ${colour}`}>
              <b class="count">{gotis[colour]}</b>
            </span>
            {names[colour]} <b class="points">+{result.points[colour]}</b>
          </span>
        ))}
      </p>
      <ReviewButton moves={record.moves} names={names} />
    </li>
  );
}
