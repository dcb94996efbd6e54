// Before play: the way in, and everyone who has come.

import type { VNode } from "preact";
import { nameAt } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { entrants, tournamentIn } from "../state/tournament.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { t } from "../words/index.ts";
import { Join } from "./Crowd.tsx";
import { Pages } from "./Pages.tsx";

export function Lobby({ room, code }: { room: RoomState; code: string }): VNode {
  const entered = tournamentIn(room) && entrants(room);
  const people = room.people.value.filter((one) => one.online || entered?.includes(one));
  return (
    <div class="tv-lobby">
      <Join code={code} isLocked={room.details.value.settings.locked} />
      <section>
        <h2>
          {t("crowd.hereNow", { people: room.onlineCount.value })}
          {entered && ` · ✓ ${t("tournament.entered", { count: entered.length })}`}
        </h2>
        <Pages>
          <ul>
            {people.map((person) => (
              <li key={person.id}>
                {entered && <b class="tv-tick">{entered.includes(person) && "✓"}</b>}
                <Avatar id={person.id} />
                <bdi>{person.name}</bdi>
              </li>
            ))}
          </ul>
        </Pages>
        <p>{whatIsNext(room)}</p>
      </section>
    </div>
  );
}

function whatIsNext(room: RoomState): string {
  if (tournamentIn(room)) return t("display.enterFromPhones");
  if (room.phase.value !== "ready") return t("display.playFromPhones");
  return t("result.nextPair", { one: nameAt(room, "kaala"), other: nameAt(room, "safed") });
}
