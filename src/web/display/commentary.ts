// What the big screen says under the players. The players can read it, so it shows no guess early.

import { bestGuesser, firstFewNames } from "../state/guesses.ts";
import { helpAtTable } from "../state/handicap.ts";
import { isSameTurn, turnOf, wasJustPlayed } from "../state/moves.ts";
import { nameOf } from "../state/names.ts";
import { statusLines } from "../state/narration.ts";
import { requestInWords } from "../state/requests.ts";
import { t } from "../words/index.ts";
import type { Connection } from "./connection.ts";

export function commentary({ room, line, takenBack }: Connection): [string, string] {
  const isLive = line.status.value === "up";
  const [now, why] = statusLines(room, isLive);
  const table = room.table.value;
  if (!isLive) return [now, why];
  const help = table.phase === "ready" && helpAtTable(room);
  if (help) return [now, `🤝 ${help}`];
  const { stage = "open", shows_podium } = room.details.value.sitting ?? {};
  if (shows_podium && room.ended.value) return [now, t("evening.stageNext.finishing")];
  if (table.phase === "waiting") {
    return [now, stage === "open" ? t("display.playFromPhones") : t(`evening.stageNext.${stage}`)];
  }
  if (room.ended.value || !table.turn) return [now, why];
  const request = requestInWords(room);
  if (request) return [table.paused ? t("status.paused") : now, request];
  const square = takenBack.value;
  const name = nameOf(room, table[table.turn]);
  return [now, square ? t("requests.tookBack", { name, square }) : why];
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
