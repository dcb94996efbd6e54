import type { ByColour, Colour, PersonId, PlayedGame } from "../wire/types.ts";

/** Where a practice game begins. If the saved one is unfinished, the person is asked first. */
export interface Opening {
  moves: string;
  colour: Colour;
  level?: number;
}

export interface SharedGame {
  game: PlayedGame;
  names: ByColour<string>;
  /** For their faces, which only the people of a room have. */
  players?: ByColour<PersonId>;
}

export type Activity =
  | { kind: "learn" | "together" | "games" | "puzzles" }
  | ({ kind: "share" } & SharedGame)
  | { kind: "practice"; opening?: Opening }
  | { kind: "review"; game: PlayedGame; names?: ByColour<string> }
  /** With no `link`, it asks for a game. `typed` is the link's moves, to be mended if faulty. */
  | { kind: "review"; game?: undefined; link: string; typed: string };

export type OpenActivity = (activity: Activity) => void;

/** The activity at the address `/place/detail`, if there is one. */
export function activityAt(place: string, detail: string): Activity | null {
  if (place === "learn" || place === "together" || place === "games" || place === "puzzles")
    return { kind: place };
  if (place === "practice") return { kind: place, opening: openingIn(location.search) };
  const link = detail && location.pathname + location.search;
  return place === "review" || place === "g" ? { kind: "review", link, typed: detail } : null;
}

export function practicePath({ moves, colour, level }: Opening): string {
  return `/practice?from=${moves}&colour=${colour}${level ? `&level=${level}` : ""}`;
}

function openingIn(search: string): Opening | undefined {
  const query = new URLSearchParams(search);
  const moves = query.get("from");
  const colour = query.get("colour") === "safed" ? "safed" : "kaala";
  return moves === null ? undefined : { moves, colour, level: Number(query.get("level")) };
}
