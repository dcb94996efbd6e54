// What the screen says in a tournament, to someone who has no game just now.

import { t } from "../../words/index.ts";
import type { RoomState } from "../room.ts";
import { entrants, isEntered, type Tournament } from "../tournament.ts";
import type { Action, Story, Ticking } from "./types.ts";

export function tournamentStory(room: RoomState, tournament: Tournament): Story {
  const { step, round, rounds, minutes } = tournament;
  const waiting = { scene: "waiting", action: tournamentAction(room, tournament) } as const;
  if (step !== "entry") {
    return { ...waiting, headline: t("tournament.roundOf", { round, rounds }), line: "" };
  }
  const line = t("tournament.plan", { rounds, minutes });
  return { ...waiting, headline: t("tournament.entryOpen"), line };
}

export function tournamentAction(room: RoomState, tournament: Tournament): Action {
  const { step, isLastRound } = tournament;
  if (step === "entry") return entryAction(room);
  if (step === "break") return breakAction(room, tournament.round + 1);
  const hasBye = room.details.value.sitting?.bye === room.me.value;
  if (hasBye) return { kind: "wait", label: t("tournament.yourBye") };
  if (isLastRound) return { kind: "wait", label: t("evening.stageNext.finishing") };
  if (isEntered(room)) {
    const label = t("tournament.youPlayRound", { round: tournament.round + 1 });
    return { kind: "wait", label, detail: t("tournament.afterRound") };
  }
  // A host who only runs it is not pressed to play, and can enter from the tournament's sheet.
  if (room.isRealHost.value) return { kind: "wait", label: t("evening.youWatch") };
  return { kind: "queue", label: t("tournament.joinNext") };
}

function entryAction(room: RoomState): Action {
  if (!room.isRealHost.value) {
    if (!isEntered(room)) return { kind: "queue", label: t("tournament.enter") };
    const label = `✓ ${t("tournament.youAreIn")}`;
    return { kind: "wait", label, detail: t("tournament.hostStarts") };
  }
  const count = entrants(room).length;
  const detail = t("tournament.entered", { count });
  if (room.details.value.boards) return { kind: "wait", label: t("tournament.afterGames") };
  if (count < 2) return { kind: "wait", label: t("tournament.needsTwo"), detail };
  return { kind: "next_round", label: t("tournament.startRound", { round: 1 }), detail };
}

function breakAction(room: RoomState, round: number): Action {
  const counting = (say: Ticking["say"]): Ticking => ({
    until: room.detailsAt + (room.details.value.sitting?.next_round_ms ?? 0),
    say,
  });
  if (room.isRealHost.value) {
    const detail = counting((seconds) => t("tournament.startsAnyway", { seconds }));
    return { kind: "next_round", label: t("tournament.startRound", { round }), detail };
  }
  const detail = counting((seconds) => t("tournament.roundIn", { round, seconds }));
  return isEntered(room)
    ? { kind: "wait", label: `✓ ${t("tournament.youAreIn")}`, detail }
    : { kind: "queue", label: t("tournament.joinNext"), detail };
}
