// The help that a player was given (Madad), in words, for a phone and for the big screen.

import { COLOURS, opposite } from "../board/squares.ts";
import type { Colour, Help } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { nameAt } from "./names.ts";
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

/** Who gave or asked for what, before a game. Empty if nobody did. */
export function helpAtTable(room: RoomState): string {
  const { phase, seats } = room.table.value;
  if (phase !== "ready") return "";
  const isSilenced =
    room.details.value.settings.quiet && COLOURS.some((colour) => seats[colour].help?.advice);
  const sentences = COLOURS.flatMap((colour) => [timeAsked(room, colour), given(room, colour)]);
  return [...sentences, isSilenced && t("handicap.noAdviceWhileQuiet")].filter(Boolean).join(" ");
}

function timeAsked(room: RoomState, colour: Colour): string {
  const { time_request, help } = room.table.value.seats[colour];
  const mine = room.myColour.value;
  if (time_request === "declined" && !help?.time) {
    return colour === mine
      ? t("handicap.timeDeclined", { name: nameAt(room, opposite(colour)) })
      : "";
  }
  if (time_request !== "asked") return "";
  const name = nameAt(room, colour);
  if (colour === mine) {
    return t(room.isCalled.value ? "handicap.askedNowReady" : "handicap.youAskedTime");
  }
  return t(mine && room.isCalled.value ? "handicap.asksYouTime" : "handicap.isNew", { name });
}

function given(room: RoomState, colour: Colour): string {
  const { time_request, help } = room.table.value.seats[colour];
  const what = helpInWords(help && { ...help, time: help.time && time_request !== "asked" });
  const [giver, taker] = [nameAt(room, opposite(colour)), nameAt(room, colour)];
  if (!what) return "";
  if (!room.myColour.value) return `🤝 ${t("handicap.gave", { giver, taker, what })}`;
  return colour === room.myColour.value
    ? `🤝 ${t("handicap.gaveYou", { giver, what })}`
    : `🤝 ${t("handicap.youGave", { taker, what })}`;
}
