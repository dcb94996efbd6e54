// Where the evening stands, and what that means for the reader.

import { opposite } from "../board/squares.ts";
import type { RoomState } from "../state/room.ts";
import type { PersonId, Stage } from "../wire/types.ts";
import { t } from "../words/index.ts";

export type ClosingStage = Exclude<Stage, "open">;

/** Null while new games can start. */
export function closingStage({ stage }: RoomState): ClosingStage | null {
  return stage.value === "open" ? null : stage.value;
}

export const isTournamentOn = ({ details }: RoomState): boolean => !!details.value.sitting?.rounds;

export const everyonePlays = ({ details }: RoomState): boolean =>
  details.value.settings.everyone_plays;

export function opponentOf({ myColour, table }: RoomState): PersonId | null {
  return myColour.value && table.value[opposite(myColour.value)];
}

/**
 * A pair is at this game's board. The room names people's games only while there can be several.
 */
export function isUnderWay({ people, table }: RoomState, game: number): boolean {
  return table.value.game === game || people.value.some((person) => person.game === game);
}

/** In this sitting, whichever figure the scoreboard shows. Null until the reader has one. */
export function ownPlace(room: RoomState): { words: string; points: number } | null {
  const ranked = room.sittingStandings.value.filter(({ rank }) => rank);
  const mine = ranked.find(({ id }) => id === room.me.value);
  if (!mine?.rank) return null;
  const words = t("podium.yourPlace", { place: mine.rank, of: ranked.length });
  return { words, points: mine.points };
}
