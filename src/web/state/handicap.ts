// The help that a player was given (Madad), in words, for a phone and for the big screen.

import { COLOURS, opposite } from "../board/squares.ts";
import type { Help } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { nameOf } from "./names.ts";
import type { RoomState } from "./room.ts";

/** Each thing that was given: a short mark, and its name. */
function kindsGiven(help: Help | undefined): [mark: string, name: string][] {
  const parts: [string, string][] = [];
  if (help?.time) parts.push(["⏳", t("handicap.extraTime")]);
  if (help?.corners)
    parts.push([`◤${help.corners}`, t("handicap.cornerCount", { count: help.corners })]);
  if (help?.advice) parts.push(["💬", t("handicap.advice")]);
  return parts;
}

export const helpMarks = (help: Help | undefined): string =>
  kindsGiven(help)
    .map(([mark]) => mark)
    .join(" ");

export const helpInWords = (help: Help | undefined): string =>
  kindsGiven(help)
    .map(([, name]) => name)
    .join(", ");

/** Who gave what at this table. Empty if nobody did. */
export function helpAtTable(room: RoomState): string {
  const table = room.table.value;
  const sentences = COLOURS.map((colour) => {
    const what = helpInWords(table.seats[colour].help);
    const [giver, taker] = [nameOf(room, table[opposite(colour)]), nameOf(room, table[colour])];
    if (!what) return "";
    if (!room.myColour.value) return t("handicap.gave", { giver, taker, what });
    return colour === room.myColour.value
      ? t("handicap.gaveYou", { giver, what })
      : t("handicap.youGave", { taker, what });
  });
  return sentences.join(" ").trim();
}
