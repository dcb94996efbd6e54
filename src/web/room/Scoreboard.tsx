import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { inSpareFrame } from "../lib/frame.ts";
import { HistorySheet } from "../sheets/HistorySheet.tsx";
import { PersonSheet } from "../sheets/PersonSheet.tsx";
import { StandingsSheet } from "../sheets/StandingsSheet.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { useClient, useRoom } from "./context.ts";
import { type Ranked, standings } from "./standings.ts";

/** In a crowd the rest wait to be asked for: each row makes every frame a little slower. */
const FIRST_ROWS = 12;

/** In two parts, so that the end of the first game draws them in separate frames. */
export function Scoreboard(): VNode {
  return (
    <section class="card scoreboard">
      <Standings />
      <PastGames />
    </section>
  );
}

function Standings(): VNode {
  const { me } = useClient();
  const rows = standings(useRoom(inSpareFrame));
  const [all, setAll] = useState(false);
  const shown = rows.filter(({ id }, at) => all || at < FIRST_ROWS || id === me);
  return (
    <>
      <h2>
        {t.scoreboard} <small>{t.hereNow(rows.filter(({ online }) => online).length)}</small>
      </h2>
      <ol>
        {shown.map((row) => (
          <Row key={row.id} {...row} />
        ))}
      </ol>
      {shown.length < rows.length && (
        <Button onClick={() => setAll(true)}>{t.showEveryone(rows.length)}</Button>
      )}
    </>
  );
}

function PastGames(): VNode | null {
  const { people } = useRoom(inSpareFrame);
  if (!people.some(({ games, removed }) => games > 0 && !removed)) return null;
  return (
    <div class="row">
      <Button onClick={() => openSheet(() => <HistorySheet />)}>{t.recentGames}</Button>
      <Button icon="share" onClick={() => openSheet(() => <StandingsSheet />)}>
        {t.standingsPicture}
      </Button>
    </div>
  );
}

function Row({ id, name, rank, points, wins, games, online }: Ranked): VNode {
  const client = useClient();
  return (
    <li class={online ? "" : "away"}>
      <button type="button" class="person" onClick={() => openSheet(() => <PersonSheet id={id} />)}>
        <span class="rank">{rank}</span>
        <Avatar id={id} />
        <span class="grow">
          <span class="person-name">
            <bdi>{name}</bdi>
            {id === client.me && <b class="you">{t.you}</b>}
            {id === client.room.value.host && <b class="tag">{t.host}</b>}
          </span>
          <small>
            {t.record(wins, games)}
            {!online && ` · ${t.away}`}
          </small>
        </span>
        <b class="points">
          {points}
          <span class="unseen"> {t.points}</span>
        </b>
      </button>
    </li>
  );
}
