// Madad and guesses in words, for a phone and for the big screen. It needs the words of `around`.

import { COLOURS, opposite } from "../board/squares.ts";
import type { Guesser, Help, PersonId } from "../wire/types.ts";
import { words } from "../words/around.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

const MOST_NAMED = 2;

/** Each thing that was given: a short mark, and its name. */
function partsOf(help: Help | undefined): [mark: string, name: string][] {
  const parts: [string, string][] = [];
  if (help?.time) parts.push(["⏳", words.extraTime]);
  if (help?.corners) parts.push([`◤${help.corners}`, words.cornerCount(help.corners)]);
  if (help?.advice) parts.push(["💬", words.advice]);
  return parts;
}

export const marksOf = (help: Help | undefined): string =>
  partsOf(help)
    .map(([mark]) => mark)
    .join(" ");

export const helpInWords = (help: Help | undefined): string =>
  partsOf(help)
    .map(([, name]) => name)
    .join(", ");

/** Who gave what at this table. Empty if nobody did. */
export function helpAtTable(room: RoomState): string {
  const table = room.table.value;
  const sentences = COLOURS.map((colour) => {
    const what = helpInWords(table.seats[colour].help);
    const [giver, taker] = [nameOf(room, table[opposite(colour)]), nameOf(room, table[colour])];
    if (!what) return "";
    if (!room.myColour.value) return words.gave(giver, taker, what);
    return colour === room.myColour.value ? words.gaveYou(giver, what) : words.youGave(taker, what);
  });
  return sentences.join(" ").trim();
}

export function fewNames(room: RoomState, people: PersonId[]): string {
  const named = people.slice(0, MOST_NAMED).map((id) => nameOf(room, id));
  return named.join(", ") + (people.length > MOST_NAMED ? ` +${people.length - MOST_NAMED}` : "");
}

/** Names everyone who is level at the top. Empty if nobody guessed a move. */
export function bestGuesser(room: RoomState, guessers: Guesser[] = []): string {
  const most = guessers[0]?.right;
  const best = guessers.filter(({ right }) => right === most).map(({ person }) => person);
  return most ? words.bestGuesser(fewNames(room, best), most) : "";
}
