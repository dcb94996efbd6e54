// The one thing to do for someone with no seat, or when their game will come.

import type { Rematch } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { minutesAndSeconds } from "../../words/minutes.ts";
import { nameAt, nameOf } from "../names.ts";
import type { RoomState } from "../room.ts";
import { tournamentIn } from "../tournament.ts";
import { tournamentAction } from "./in-a-tournament.ts";
import type { Action } from "./types.ts";

export function watchersAction(room: RoomState): Action {
  const tournament = tournamentIn(room);
  if (tournament) return tournamentAction(room, tournament);
  const { settings } = room.details.value;
  const { rematch } = room.you.value;
  const stage = room.stage.value;
  if (stage !== "open") return { kind: "wait", label: t(`evening.stageNext.${stage}`) };
  if (rematch) return playAgain(room, rematch);
  if (!room.isQueued.value) return { kind: "queue", label: t("table.joinQueue") };
  if (settings.everyone_plays) return { kind: "wait", label: t("evening.pairedSoon") };
  return placeInLine(room);
}

/** Second in line is called too when a game frees both seats, so they are told when one may. */
function placeInLine(room: RoomState): Action {
  const { phase, break_due } = room.table.value;
  const place = room.myPlace.value;
  if (place <= 1) {
    const isAfterThisGame = phase === "playing" && !room.ended.value;
    return { kind: "wait", label: t(isAfterThisGame ? "table.youAreNext" : "table.afterThem") };
  }
  const label = t("table.yourPlace", { place });
  if (place > 2) return { kind: "wait", label };
  const detail = break_due
    ? t("table.soonerIfWins", { name: nameAt(room, break_due) })
    : t("table.soonerIfDrawn");
  return { kind: "wait", label, detail };
}

/** Only the reader's last opponent is free. */
function playAgain(room: RoomState, rematch: Rematch): Action {
  const name = nameOf(room, rematch.opponent);
  const counting = (id: "evening.nextGameWithin" | "evening.newOpponentOr") => ({
    until: room.youAt + rematch.ms_left,
    say: (seconds: number) => t(id, { time: minutesAndSeconds(seconds) }),
  });
  if (rematch.you_asked) {
    const label = t("evening.youAsked", { name });
    return { kind: "wait", label, detail: counting("evening.nextGameWithin") };
  }
  return {
    kind: "play_again",
    label: t("evening.playAgain", { name }),
    detail: rematch.they_asked
      ? t("evening.theyAsked", { name })
      : counting("evening.newOpponentOr"),
  };
}
