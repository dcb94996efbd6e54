// The status line assumes one board and its queue. This rewords it for many boards or a final.

import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { t } from "../words/index.ts";
import { closingStage, everyonePlays } from "./situation.ts";

type Lines = [headline: string, explanation: string];

export function rewordStatus(room: RoomState, usual: Lines): Lines {
  const { phase, kaala, safed } = room.table.value;
  const stage = closingStage(room);
  const isSeated = room.myColour.value !== null;
  if (stage === "final" && phase === "ready") {
    const pair = t("evening.finalists", { one: nameOf(room, kaala), other: nameOf(room, safed) });
    if (room.ended.value) return [usual[0], isSeated ? t("evening.youAreInFinal") : pair];
    if (room.isCalled.value) return [t("evening.youAreInFinal"), usual[1]];
    return isSeated ? usual : [pair, t("evening.stageText.final")];
  }
  if (isSeated || (!room.ended.value && phase !== "waiting")) return usual;
  if (stage) return [usual[0], ""];
  const showsPodium = room.details.value.sitting?.shows_podium;
  if (showsPodium && phase === "waiting" && !room.isQueued.value) {
    return [usual[0], t("evening.nextBeginsAnew")];
  }
  if (!everyonePlays(room)) return usual;
  if (!room.isQueued.value) return room.ended.value ? [usual[0], ""] : usual;
  return [room.ended.value ? usual[0] : t("evening.waitingForOpponent"), t("evening.pairedSoon")];
}
