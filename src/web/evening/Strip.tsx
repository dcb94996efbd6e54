// The line above the players: how long is left, whether the reader plays and whom, and the way
// to the other boards. Once a sitting has finished, it is the way back to the podium.

import type { ComponentChildren, VNode } from "preact";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { Icon } from "../ui/Icon.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { minutesAndSeconds } from "../words/minutes.ts";
import { BoardsSheet } from "./BoardsSheet.tsx";
import { openPodium, winnersOf } from "./podiums.tsx";
import { closingStage, everyonePlays, isTournamentOn, opponentOf } from "./situation.ts";
import "./evening.css";

/** Draws nothing in a room that uses none of the evening. */
export function EveningStrip(): VNode | null {
  const room = useRoom();
  const { boards, sitting } = room.details.value;
  const podium = sitting?.shows_podium && room.phase.value === "waiting" && room.podium.value;
  if (podium) {
    // The winner of a final is not given away before its gotis are counted.
    const news =
      room.finale.step.value === "over" ? winnersOf(podium) : t("evening.stageNext.finishing");
    return (
      <Bar onClick={() => openPodium(podium)}>
        <span key={news} class="grow">
          🏆 {news}
        </span>{" "}
        <b>{t("podium.title")}</b>
      </Bar>
    );
  }
  if (!everyonePlays(room) && !boards && !closingStage(room) && !isTournamentOn(room)) {
    return null;
  }
  const role = readersRole(room);
  return (
    <Bar onClick={() => openSheet(<BoardsSheet />)}>
      <TimeLeft />{" "}
      <span key={role} class="grow">
        {role}
      </span>{" "}
      {boards && closingStage(room) !== "final" ? (
        <b key={boards}>{t("evening.boardCount", { count: boards })}</b>
      ) : null}
    </Bar>
  );
}

function readersRole(room: RoomState): string {
  const opponent = opponentOf(room);
  if (opponent) return t("evening.youPlay", { name: nameOf(room, opponent) });
  if (room.myColour.value) return t("evening.waitingForOpponent");
  return room.isQueued.value ? t("evening.youWait") : t("evening.youWatch");
}

function TimeLeft(): VNode | null {
  const room = useRoom();
  const seconds = useSecondsLeft(room.details.value.sitting?.tournament_ms, room.detailsAt);
  const stage = closingStage(room);
  if (stage)
    return (
      <b key={stage} class="tag">
        {stage === "final" ? t("evening.final") : t("evening.lastGames")}
      </b>
    );
  return seconds === null ? null : (
    <b key={seconds} class="tag">
      {t("evening.timeLeft", { time: minutesAndSeconds(seconds) })}
    </b>
  );
}

function Bar({ onClick, children }: { onClick: () => void; children: ComponentChildren }): VNode {
  return (
    <button type="button" class="strip" onClick={onClick}>
      {children}
      <Icon name="next" />
    </button>
  );
}
