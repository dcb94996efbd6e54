// What the strip above an activity says of the room.

import { COLOURS, countOf } from "../board/squares.ts";
import { wasPlayedOut } from "../state/finale.ts";
import { allNewsInWords, playerNames, resultReason, resultTitle } from "../state/narration.ts";
import type { RoomState } from "../state/room.ts";
import type { Story } from "../state/story/types.ts";
import type { GameResult } from "../wire/types.ts";

export type Strip =
  | { kind: "line_down" | "playing" | "called" | "live" }
  /** `news` is of this person, and stays until they dismiss it. */
  | { kind: "news" | "between_games"; text: string };

/** The most pressing thing comes first. */
export function stripOf(room: RoomState, story: Story): Strip {
  if (story.scene === "offline") return { kind: "line_down" };
  if (room.isPlaying.value) return { kind: "playing" };
  if (room.isCalled.value) return { kind: "called" };
  const news = allNewsInWords(room);
  if (news) return { kind: "news", text: news };
  const { phase, result, board } = room.table.value;
  if (phase === "playing") return { kind: "live" };
  return { kind: "between_games", text: result ? outcome(room, result, board) : story.headline };
}

/** The count is given only where it decided the game. */
function outcome(room: RoomState, result: GameResult, board: string): string {
  const names = playerNames(room, result);
  const counts = COLOURS.map((colour) => countOf(board, colour)).sort((one, other) => other - one);
  const isCounted = wasPlayedOut(result.reason);
  return `${resultTitle(result, names)} ${isCounted ? counts.join("–") : resultReason(result, names)}`;
}
