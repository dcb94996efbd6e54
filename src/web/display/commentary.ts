// What the big screen says under the players. The players can read it, so it shows no guess early.

import { bestGuesser, firstFewNames } from "../state/guesses.ts";
import { isSameTurn, turnOf, wasJustPlayed } from "../state/moves.ts";
import { nameAt } from "../state/names.ts";
import { whoIsAway } from "../state/narration.ts";
import { storyOf } from "../state/story/index.ts";
import { t } from "../words/index.ts";
import type { Connection } from "./connection.ts";

/** The story's headline and line, without what it says to someone who holds a phone. */
export function commentary(connection: Connection): [string, string] {
  const { room, takenBack } = connection;
  const { scene, headline, line } = storyOf(connection);
  const { phase, turn, paused } = room.table.value;
  const stage = room.stage.value;
  const { shows_podium, rounds } = room.details.value.sitting ?? {};
  const why = typeof line === "string" ? line : whoIsAway(room);
  if (scene === "offline") return [headline, why];
  if (shows_podium && room.ended.value) return [headline, t("evening.stageNext.finishing")];
  if (phase === "waiting" && !rounds) {
    const next = t(stage === "open" ? "display.playFromPhones" : `evening.stageNext.${stage}`);
    return [headline, next];
  }
  const square = scene === "playing" && !paused && takenBack.value;
  if (!square || !turn) return [headline, why];
  return [headline, t("requests.tookBack", { name: nameAt(room, turn), square })];
}

/** Who guessed the last move, and how many have guessed at the next. */
export function guessLines({ room, guessed, guessCount }: Connection): string[] {
  const table = room.table.value;
  if (room.ended.value) return [bestGuesser(room, room.declared.value?.guessers)].filter(Boolean);
  if (!table.turn) return [];
  const last = guessed.value;
  const right = last && wasJustPlayed(last, table) ? last.right : [];
  const next = guessCount.value;
  const count = next && isSameTurn(next, turnOf(table)) ? next.count : 0;
  const hasWatchers = room.present.value.some(
    ({ id, game }) => !game && id !== table.kaala && id !== table.safed,
  );
  return [
    right.length > 0 ? t("guesses.guessedIt", { names: firstFewNames(room, right) }) : "",
    count
      ? t("display.haveGuessed", { count })
      : hasWatchers && !right[0]
        ? t("display.guessOnPhones")
        : "",
  ].filter(Boolean);
}
