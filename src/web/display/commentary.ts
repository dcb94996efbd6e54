// What the big screen says under the players. They can read it, so it never tells a guess early.

import { bestGuesser, fewNames, helpAtTable } from "../state/around.ts";
import { isSameTurn, turnOf, wasJustPlayed } from "../state/moves.ts";
import { nameOf } from "../state/names.ts";
import { statusLines } from "../state/narration.ts";
import { words as around } from "../words/around.ts";
import { words } from "../words/display.ts";
import { words as evening } from "../words/evening.ts";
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
  if (shows_podium && room.ended.value) return [now, evening.stageNext.finishing];
  if (table.phase === "waiting") {
    return [now, stage === "open" ? words.playFromPhones : evening.stageNext[stage]];
  }
  if (room.ended.value || !table.turn) return [now, why];
  const mover = nameOf(room, table[table.turn]);
  if (table.paused) return [t.paused, around.pausedFor(mover)];
  if (table.undo_asked) return [now, around.asksUndo(nameOf(room, table[table.undo_asked]))];
  if (table.pause_asked) return [now, around.asksPause(mover)];
  return [now, takenBack.value ? around.tookBack(mover, takenBack.value) : why];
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
    right.length > 0 ? around.guessedIt(fewNames(room, right)) : "",
    count ? words.haveGuessed(count) : hasWatchers && !right[0] ? words.guessOnPhones : "",
  ].filter(Boolean);
}
