// A tournament that is on: who has entered, and then the round and its boards.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useClient, useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { entrants, isEntered, type Tournament, tournamentIn } from "../state/tournament.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { TimeLeft } from "../ui/TimeLeft.tsx";
import type { PersonView } from "../wire/types.ts";
import { inHalves } from "../words/halves.ts";
import { t } from "../words/index.ts";
import { LiveBoards } from "./BoardsSheet.tsx";
import { TournamentActions } from "./hosting.tsx";
import { ownPlace } from "./situation.ts";

export function TournamentSheet(): VNode | null {
  const tournament = tournamentIn(useRoom());
  const isOver = !tournament;
  useLayoutEffect(() => (isOver ? closeSheet() : undefined), [isOver]);
  if (!tournament) return null;
  return (
    <Sheet title={t("tournament.title")}>
      {tournament.step === "entry" ? <Entry {...tournament} /> : <Round {...tournament} />}
      {!tournament.isLastRound && <OwnEntry />}
      <TournamentActions />
      <p class="aside">{t("tournament.about")}</p>
    </Sheet>
  );
}

function Entry({ rounds, minutes }: Tournament): VNode {
  const room = useRoom();
  const entered = entrants(room);
  const others = room.present.value.filter((person) => !entered.includes(person));
  return (
    <>
      <p>{t("tournament.plan", { rounds, minutes })}</p>
      <Names title={t("tournament.entered", { count: entered.length })} people={entered} />
      {others.length > 0 && <Names title={t("tournament.notEntered")} people={others} />}
    </>
  );
}

function Names({ title, people }: { title: string; people: PersonView[] }): VNode {
  return (
    <>
      <h3>{title}</h3>
      <ul class="entrants" aria-label={title}>
        {people.map(({ id, name, online }) => (
          <li key={id} class={online ? "" : "away"}>
            <Avatar id={id} /> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

function Round({ round, rounds }: Tournament): VNode {
  const room = useRoom();
  const place = ownPlace(room);
  const bye = room.details.value.sitting?.bye;
  return (
    <>
      <h3>
        {t("tournament.roundOf", { round, rounds })}{" "}
        <TimeLeft ms={room.details.value.sitting?.tournament_ms} since={room.detailsAt} />
      </h3>
      {place && (
        <p>
          {place.words} · {t("tournament.yourScore", { score: inHalves(place.points) })}
        </p>
      )}
      <LiveBoards />
      {bye && <p class="aside">{t("tournament.byeFor", { name: nameOf(room, bye) })}</p>}
    </>
  );
}

/** Someone with a seat gives it up from the menu, which says what that costs. */
function OwnEntry(): VNode | null {
  const client = useClient();
  if (client.room.myColour.value) return null;
  return (
    <Switch
      label={t("tournament.iPlay")}
      on={isEntered(client.room)}
      onChange={(join) => client.send({ type: "queue", join })}
    />
  );
}
