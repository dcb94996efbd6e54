// Everyone who is not at the board: who is next, the standings, cheers, and the way in.

import type { VNode } from "preact";
import { spokenCode } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { faceOf } from "../ui/faces.ts";
import { QrCode } from "../ui/QrCode.tsx";
import type { Reaction } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { language, t } from "../words/index.ts";
import { invitationLink } from "../words/languages.ts";
import type { Connection } from "./connection.ts";
import { Pages } from "./Pages.tsx";

const MOST_FACES_IN_LINE = 3;

export function WhoIsNext({ room }: { room: RoomState }): VNode | null {
  const [next, ...rest] = room.waiting.value;
  if (!next) return null;
  return (
    <section class="tv-next">
      <h2>{t("crowd.next")}</h2>
      <p>
        <Avatar id={next.id} />
        <bdi class="grow">{next.name}</bdi>
        {rest.slice(0, MOST_FACES_IN_LINE).map(({ id }) => (
          <Avatar key={id} id={id} />
        ))}
        {rest.length > MOST_FACES_IN_LINE && `+${rest.length - MOST_FACES_IN_LINE}`}
      </p>
    </section>
  );
}

export function Standings({ room }: { room: RoomState }): VNode | null {
  // A sitting's points are gone while its last game is counted, and its podium is about to show.
  if (room.details.value.sitting?.shows_podium && room.finale.step.value !== "over") return null;
  const isTournament = room.details.value.sitting?.round;
  const shown = room.standings.value.filter(({ rank, online, score }) =>
    isTournament ? score != null : rank || online,
  );
  return (
    <section class="tv-standings">
      <h2>
        {figureInWords(room)} · {t("crowd.hereNow", { people: room.onlineCount.value })}
      </h2>
      <Pages>
        <ol>
          {shown.map(({ id, name, rank, points }) => (
            <li key={id}>
              {shown[0]?.rank && <span class="tv-rank">{rank}</span>}
              <Avatar id={id} />
              <bdi class="grow">{name}</bdi>
              <b>{inHalves(points)}</b>
            </li>
          ))}
        </ol>
      </Pages>
    </section>
  );
}

function figureInWords({ details, showsSitting }: RoomState): string {
  const { round, podiums } = details.value.sitting ?? {};
  if (showsSitting.value) return t(round ? "tournament.title" : "evening.thisSitting");
  return t(podiums ? "evening.allTime" : "crowd.scoreboard");
}

export function Join({ code, isLocked }: { code: string; isLocked: boolean }): VNode {
  return (
    <div class="tv-join">
      <QrCode text={invitationLink(code, language.value)} label={t("display.scanToJoin")} />
      <p>
        {isLocked ? `🔒 ${t("display.locked")}` : t("display.scanToJoin")}
        <b translate={false}>{spokenCode(code)}</b>
      </p>
    </div>
  );
}

interface ShoutsProps {
  connection: Connection;
  cheerOf: (reaction: Reaction) => string;
}

export function Shouts({ connection: { room, shouts }, cheerOf }: ShoutsProps): VNode {
  return (
    <div class="tv-shouts" aria-hidden="true">
      {shouts.value.map(({ reaction, from, times }) => (
        <p key={reaction}>
          <b>
            {cheerOf(reaction)}
            {times > 1 && ` ×${times}`}
          </b>
          <bdi>
            {faceOf(from)} {room.person(from)?.name}
          </bdi>
        </p>
      ))}
    </div>
  );
}
