// The two players, their clock, and what is happening between them.

import type { VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { countOf } from "../board/squares.ts";
import { HURRY_SECONDS, useSecondsLeft } from "../platform/countdown.ts";
import { helpInWords, helpMarks } from "../state/handicap.ts";
import type { RoomState } from "../state/room.ts";
import { roundInWords, tournamentIn } from "../state/tournament.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { TimeLeft } from "../ui/TimeLeft.tsx";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { minutesAndSeconds } from "../words/minutes.ts";
import { commentary, guessLines } from "./commentary.ts";
import type { Connection } from "./connection.ts";

export function Match({ connection }: { connection: Connection }): VNode {
  const [now, why] = commentary(connection);
  const guesses = guessLines(connection);
  return (
    <section class="tv-match" aria-label={t("table.players")}>
      <Side room={connection.room} colour="kaala" />
      <Countdown connection={connection} />
      <Side room={connection.room} colour="safed" />
      <div class="tv-status" aria-live="polite" aria-atomic="true">
        <h2 key={now}>{now}</h2>
        <p key={why}>{why}</p>
      </div>
      {guesses.length > 0 && (
        <div class="tv-guesses">
          {guesses.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      )}
    </section>
  );
}

function Side({ room, colour }: { room: RoomState; colour: Colour }): VNode {
  const ended = room.ended.value;
  const table = ended ?? room.table.value;
  const result = room.declared.value?.result;
  const person = room.person((ended?.result.players ?? table)[colour]);
  const { ready, help } = table.seats[colour];
  const isLit = ended ? result?.winner === colour : table.turn === colour;
  const count = countOf(table.board, colour);
  const isCounting = room.finale.step.value === "count";
  const counted = ended && isCounting ? Math.min(count, room.finale.counted.value) : count;
  const marks = helpMarks(help);
  const note = ended ? result && `+${result.points[colour]}` : ready && `✓ ${t("table.ready")}`;
  return (
    <div class={`tv-side ${isLit ? "lit" : ""}`}>
      <bdi>{person?.name ?? t("table.emptySeat")}</bdi>
      {person && <Avatar id={person.id} />}
      <div class="grow">
        {note && <p>{note}</p>}
        {!note && !ended && marks && (
          <p role="img" aria-label={helpInWords(help)}>
            {marks}
          </p>
        )}
      </div>
      <Goti
        colour={colour}
        count={ended || table.turn ? counted : null}
        label={t(`board.gotiOf.${colour}`)}
      />
    </div>
  );
}

/** The time left for a move, to tap Ready, or in a pause. */
export function Countdown({ connection: { room, line } }: { connection: Connection }): VNode {
  const { ms_left, ms_total, pause_ms, paused, result, arrivedAt } = room.table.value;
  const seconds = useSecondsLeft(
    line.status.value === "up" ? (pause_ms ?? ms_left) : null,
    arrivedAt,
  );
  // While a result is still shown, the screen may already have been moved to another board.
  const isElsewhere = room.ended.value && !result;
  if (seconds === null || isElsewhere) return <div class="tv-clock" />;
  const time = paused ? minutesAndSeconds(seconds) : seconds;
  const share = ms_total ? Math.min(1, (seconds * 1000) / ms_total) : 0;
  return (
    <div
      class={`tv-clock ${seconds <= HURRY_SECONDS ? "hurry" : ""} ${paused ? "paused" : ""}`}
      role="timer"
      aria-label={
        paused ? t("requests.pauseLeft", { time: `${time}` }) : t("table.secondsLeft", { seconds })
      }
    >
      <b key={time}>{time}</b>
      {!paused && <i style={{ "--share": share }} />}
    </div>
  );
}

/** A tournament's round and time, and how near the sitting is to its end. */
export function Sitting({ room }: { room: RoomState }): VNode | null {
  const tournament = tournamentIn(room);
  const stage = room.stage.value;
  if (tournament?.step === "entry") return <p>🏆 {t("tournament.plan", tournament)}</p>;
  if (stage !== "open" && !tournament) {
    return <p>{stage === "final" ? t("evening.final") : t("evening.lastGames")}</p>;
  }
  return (
    <p>
      {tournament && roundInWords(room, tournament)}{" "}
      <TimeLeft ms={room.details.value.sitting?.tournament_ms} since={room.detailsAt} />
    </p>
  );
}
