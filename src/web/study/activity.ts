import type { ByColour } from "../wire/types.ts";

/** A review's `text` is a game in any spelling; without one, it asks for a game. */
export type Activity =
  { kind: "practice" | "learn" } | { kind: "review"; text: string; names?: ByColour<string> };

/** Opens an activity in a sheet over the page. */
export type OpenActivity = (activity: Activity) => void;

/** The activity at the address `/place/detail`, if there is one. */
export function activityAt(place: string, detail: string): Activity | null {
  if (place === "practice" || place === "learn") return { kind: place };
  return place === "review" || place === "g" ? { kind: "review", text: detail } : null;
}
