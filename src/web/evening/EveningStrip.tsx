// The line above the players: the round or the time left, whether the reader plays and whom, and the way
// to the other boards. Once a sitting has finished, it is the way back to the podium.

import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { entrants, roundInWords, type Tournament, tournamentIn } from "../state/tournament.ts";
import { openSheet } from "../ui/Sheet.tsx";
import { Strip } from "../ui/Strip.tsx";
import { TimeLeft } from "../ui/TimeLeft.tsx";
import { t } from "../words/index.ts";
import { BoardsSheet } from "./BoardsSheet.tsx";
import { openPodium, winnersOf } from "./podiums.tsx";
import { closingStage, everyonePlays, opponentOf, ownPlace } from "./situation.ts";
import { TournamentSheet } from "./TournamentSheet.tsx";
import "./evening.css";

/** Draws nothing in a room that uses none of the evening. */
export function EveningStrip(): VNode | null {
  const room = useRoom();
  const { boards } = room.details.value;
  const tournament = tournamentIn(room);
  if (tournament) return <TournamentStrip tournament={tournament} />;
  const podium = room.podiumOnShow.value;
  if (podium) {
    // The winner of a final is not given away before its gotis are counted.
    const news =
      room.finale.step.value === "over" ? winnersOf(podium) : t("evening.stageNext.finishing");
    return (
      <Strip onClick={() => openPodium(podium)}>
        <span key={news} class="grow">
          🏆 {news}
        </span>{" "}
        <b>{t("podium.title")}</b>
      </Strip>
    );
  }
  if (!everyonePlays(room) && !boards && !closingStage(room)) return null;
  const role = readersRole(room);
  return (
    <Strip onClick={() => openSheet(<BoardsSheet />)}>
      <StageOrTime />{" "}
      <span key={role} class="grow">
        {role}
      </span>{" "}
      {boards && closingStage(room) !== "final" ? (
        <b key={boards}>{t("evening.boardCount", { count: boards })}</b>
      ) : null}
    </Strip>
  );
}

function readersRole(room: RoomState): string {
  const opponent = opponentOf(room);
  if (opponent) return t("evening.youPlay", { name: nameOf(room, opponent) });
  if (room.myColour.value) return t("evening.waitingForOpponent");
  return room.isQueued.value ? t("evening.youWait") : t("evening.youWatch");
}

function TournamentStrip({ tournament }: { tournament: Tournament }): VNode {
  const room = useRoom();
  const open = (): void => openSheet(<TournamentSheet />);
  if (tournament.step === "entry") {
    const entered = t("tournament.entered", { count: entrants(room).length });
    return (
      <Strip onClick={open}>
        <span class="grow">🏆 {t("tournament.title")}</span> <b key={entered}>{entered}</b>
      </Strip>
    );
  }
  const { boards } = room.details.value;
  const round = roundInWords(room, tournament);
  const place = ownPlace(room)?.words ?? (room.myColour.value ? readersRole(room) : "");
  return (
    <Strip onClick={open}>
      <b key={round} class="tag">
        {round}
      </b>{" "}
      <span key={place} class="grow">
        {place}
      </span>{" "}
      {boards ? <b key={boards}>{t("evening.boardCount", { count: boards })}</b> : null}
    </Strip>
  );
}

function StageOrTime(): VNode {
  const room = useRoom();
  const stage = closingStage(room);
  if (!stage)
    return <TimeLeft ms={room.details.value.sitting?.tournament_ms} since={room.detailsAt} />;
  return (
    <b key={stage} class="tag">
      {stage === "final" ? t("evening.final") : t("evening.lastGames")}
    </b>
  );
}
