// Where a tournament stands, from what the room says of its sitting.

import type { PersonView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import type { RoomState } from "./room.ts";

export interface Tournament {
  /** People are entering, a round is in play, or the next is about to be paired. */
  step: "entry" | "round" | "break";
  /** The latest to be paired, or 0 during entry. */
  round: number;
  rounds: number;
  minutes: number;
  /** The podium follows this round, by plan or because the host has said so. */
  isLastRound: boolean;
}

export function tournamentIn({ details }: RoomState): Tournament | null {
  const { sitting } = details.value;
  if (!sitting?.rounds) return null;
  const { rounds, stage = "open", next_round_ms } = sitting;
  const round = sitting.round ?? 0;
  return {
    step: round === 0 ? "entry" : next_round_ms == null ? "round" : "break",
    round,
    rounds,
    minutes: sitting.minutes ?? 0,
    isLastRound: round === rounds || stage !== "open",
  };
}

export function entrants({ people, details, table }: RoomState): PersonView[] {
  const { kaala, safed } = table.value;
  const ids = new Set([...details.value.queue, kaala, safed]);
  return people.value.filter(({ id, game }) => game || ids.has(id));
}

export const isEntered = (room: RoomState): boolean =>
  entrants(room).some(({ id }) => id === room.me.value);

/** The top board of the last round is shown as a final. */
function showsTopBoardOfLastRound(room: RoomState): boolean {
  const tournament = tournamentIn(room);
  const top = tournament && room.rounds.value[tournament.rounds - 1]?.[0];
  const { kaala, safed } = room.table.value;
  return !!top && top.kaala === kaala && top.safed === safed;
}

export function roundInWords(room: RoomState, { round, rounds, isLastRound }: Tournament): string {
  if (showsTopBoardOfLastRound(room)) return t("evening.final");
  const endsEarly = isLastRound && round < rounds;
  return endsEarly ? t("tournament.lastRound") : t("tournament.roundOf", { round, rounds });
}
