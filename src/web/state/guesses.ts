// Who guessed right, in words, for a phone and for the big screen.

import type { Guesser, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

const MOST_NAMED = 2;

export function firstFewNames(room: RoomState, people: PersonId[]): string {
  const named = people.slice(0, MOST_NAMED).map((id) => nameOf(room, id));
  return named.join(", ") + (people.length > MOST_NAMED ? ` +${people.length - MOST_NAMED}` : "");
}

/** Names everyone who is level at the top. Empty if nobody guessed a move. */
export function bestGuesser(room: RoomState, guessers: Guesser[] = []): string {
  const most = guessers[0]?.right;
  const best = guessers.filter(({ right }) => right === most).map(({ person }) => person);
  return most ? t("guesses.bestGuesser", { names: firstFewNames(room, best), right: most }) : "";
}
