import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { playCue } from "../platform/sound.ts";
import { useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";

const HURRY_SECONDS = 5;

export function Players(): VNode {
  return (
    <section class="players" aria-label={t.players}>
      <Player colour="kaala" />
      <Clock />
      <Player colour="safed" />
    </section>
  );
}

function Player({ colour }: { colour: Colour }): VNode {
  const room = useRoom();
  const table = room.table.value;
  const person = room.person(table[colour]);
  const { ready, streak = 0, timeouts = 0, held_ms } = table.seats[colour];
  const held = useSecondsLeft(held_ms, table.arrivedAt);
  const playing = table.phase === "playing";
  const state = [
    table.turn === colour && "to-move",
    !person && "vacant",
    person?.online === false && "away",
  ];
  return (
    <div class={`player ${colour} ${state.filter(Boolean).join(" ")}`}>
      <div class="player-name">
        {person && <Avatar id={person.id} />}
        <bdi>{person?.name ?? t.emptySeat}</bdi>
      </div>
      <div class="player-facts">
        <span class={`goti ${colour}`}>
          {playing && <b class="count">{countOf(table.board, colour)}</b>}
        </span>
        {held !== null ? (
          <span class="hold">{t.heldFor(held)}</span>
        ) : (
          <span class="player-colour">
            {person?.id === room.me.value && <b class="you">{t.you}</b>}
            {ready ? <b class="is-ready">✓ {t.ready}</b> : t.colour[colour]}
          </span>
        )}
      </div>
      <div class="badges">
        {streak > 1 && (
          <span class="streak" role="img" aria-label={t.streak(streak)}>
            🔥{streak}
          </span>
        )}
        {timeouts > 0 && (
          <span class="timeouts" role="img" aria-label={t.timeoutsUsed(timeouts)}>
            ⏰{timeouts}/{TIMEOUTS_TO_LOSE}
          </span>
        )}
      </div>
    </div>
  );
}

function Clock(): VNode {
  const { table, isMyTurn } = useRoom();
  const { ms_left, ms_total, arrivedAt } = table.value;
  const seconds = useSecondsLeft(ms_left, arrivedAt);
  const hurry = seconds !== null && seconds <= HURRY_SECONDS;
  const mine = isMyTurn.value;
  useEffect(() => {
    if (hurry && mine) playCue("hurry");
  }, [hurry, mine]);
  if (seconds === null || !ms_total) return <div class="clock idle" />;
  return (
    <div class={`clock ${hurry ? "hurry" : ""}`} role="timer" aria-label={t.secondsLeft(seconds)}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength="1"
          stroke-dasharray={`${(seconds * 1000) / ms_total} 1`}
        />
      </svg>
      <b>{seconds}</b>
    </div>
  );
}
