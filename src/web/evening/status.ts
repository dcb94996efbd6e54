// The status line speaks of one board and its queue. These are its words where that is not true.

import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { words } from "../words/evening.ts";
import { closingStage, everyonePlays } from "./situation.ts";

type Lines = [headline: string, explanation: string];

export function rewordStatus(room: RoomState, usual: Lines): Lines {
  const { phase, kaala, safed } = room.table.value;
  const stage = closingStage(room);
  const isSeated = room.myColour.value !== null;
  if (stage === "final" && phase === "ready") {
    const pair = words.finalists(nameOf(room, kaala), nameOf(room, safed));
    if (room.ended.value) return [usual[0], isSeated ? words.youAreInFinal : pair];
    if (room.isCalled.value) return [words.youAreInFinal, usual[1]];
    return isSeated ? usual : [pair, words.stageText.final];
  }
  if (isSeated || (!room.ended.value && phase !== "waiting")) return usual;
  if (stage) return [usual[0], ""];
  const showsPodium = room.details.value.sitting?.shows_podium;
  if (showsPodium && phase === "waiting" && !room.isQueued.value) {
    return [usual[0], words.nextBeginsAnew];
  }
  if (!everyonePlays(room)) return usual;
  if (!room.isQueued.value) return room.ended.value ? [usual[0], ""] : usual;
  return [room.ended.value ? usual[0] : words.waitingForOpponent, words.pairedSoon];
}
