import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useRoom } from "../state/context.ts";
import type { Ranked } from "../state/standings.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import type { PersonId } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { t } from "../words/index.ts";

/** In a crowd, the rows after these are shown only when asked for. */
const FIRST_ROWS = 12;

interface Props {
  onPerson: (id: PersonId) => void;
  onHistory: () => void;
  onPicture: () => void;
  /** Goes above the rows. */
  children?: ComponentChildren;
}

export function Scoreboard({ onPerson, onHistory, onPicture, children }: Props): VNode {
  const { standings, onlineCount, me } = useRoom();
  const rows = standings.value;
  const [all, setAll] = useState(false);
  const shown = rows.filter(({ id }, at) => all || at < FIRST_ROWS || id === me.value);
  return (
    <section class="card scoreboard">
      <h2>
        {t("crowd.scoreboard")} <small>{t("crowd.hereNow", { people: onlineCount.value })}</small>
      </h2>
      {children}
      <ol>
        {shown.map((row) => (
          <Row key={row.id} {...row} onPerson={onPerson} />
        ))}
      </ol>
      {shown.length < rows.length && (
        <Button onClick={() => setAll(true)}>
          {t("crowd.showEveryone", { count: rows.length })}
        </Button>
      )}
      {rows.some(({ games }) => games > 0) && (
        <div class="row">
          <Button onClick={onHistory}>{t("crowd.recentGames")}</Button>
          {rows[0]?.rank && (
            <Button icon="share" onClick={onPicture}>
              {t("crowd.standingsPicture")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

type RowProps = Ranked & Pick<Props, "onPerson">;

function Row({ id, name, rank, points, wins, games, online, onPerson }: RowProps): VNode {
  const { me, details, showsSitting } = useRoom();
  return (
    <li class={online ? "" : "away"}>
      <button type="button" class="person" onClick={() => onPerson(id)}>
        <span class="rank">{rank}</span>
        <Avatar id={id} />
        <span class="grow">
          <span class="person-name">
            <bdi>{name}</bdi>
            {id === me.value && <b class="you">{t("common.you")}</b>}
            {id === details.value.host && <b class="tag">{t("crowd.host")}</b>}
          </span>
          <small>
            {[!showsSitting.value && t("crowd.record", { wins, games }), !online && t("crowd.away")]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
        <b key={points} class="points">
          {inHalves(points)}
          <span class="unseen"> {t("crowd.points", { count: points })}</span>
        </b>
      </button>
    </li>
  );
}
