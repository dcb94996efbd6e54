// The three ways in which a room can play, and which suits the number who are here.

import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import type { RoomState } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { NewTournament } from "./NewTournament.tsx";
import { closingStage, everyonePlays, isTournamentOn } from "./situation.ts";

const WAYS = ["one_board", "everyone", "tournament"] as const;
type Way = (typeof WAYS)[number];

/** With six at one board, four are always waiting. */
const MANY_FOR_ONE_BOARD = 6;
const ENOUGH_FOR_A_TOURNAMENT = 12;

function wayFor(people: number): Way {
  if (people >= ENOUGH_FOR_A_TOURNAMENT) return "tournament";
  return people >= MANY_FOR_ONE_BOARD ? "everyone" : "one_board";
}

const wayOf = (room: RoomState): Way =>
  isTournamentOn(room) ? "tournament" : everyonePlays(room) ? "everyone" : "one_board";

/** The reader is the host of a crowd that is about to share one board. */
export function hasBetterWay(room: RoomState): boolean {
  if (!room.isRealHost.value || closingStage(room) || room.phase.value === "playing") return false;
  const hasBegun = room.hasSittingPoints.value;
  return !hasBegun && wayOf(room) === "one_board" && wayFor(room.onlineCount.value) !== "one_board";
}

export function WaysToPlayButton(): VNode {
  const open = (): void =>
    openSheet(
      <Sheet title={t("evening.ways")}>
        <WaysToPlay />
      </Sheet>,
    );
  return <Button onClick={open}>{t("evening.ways")}</Button>;
}

export function WaysToPlay(): VNode {
  const client = useClient();
  const people = client.room.onlineCount.value;
  const ways = WAYS.filter((way) => way !== "tournament" || client.room.isRealHost.value);
  const choose = (way: Way): void => {
    if (way === "tournament") openSheet(<NewTournament />);
    else if (client.send({ type: "settings", everyone_plays: way === "everyone" })) closeSheet();
  };
  return (
    <fieldset class="ways" aria-label={t("evening.ways")}>
      {ways.map((way) => (
        <button
          key={way}
          type="button"
          aria-pressed={way === wayOf(client.room)}
          onClick={() => choose(way)}
        >
          <b>{t(`evening.way.${way}`)}</b>{" "}
          {way === wayFor(people) && <b class="tag">{t("evening.bestFor", { people })}</b>}
          <small>{t(`evening.wayHint.${way}`)}</small>
        </button>
      ))}
    </fieldset>
  );
}
