import type { ComponentChildren, VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { seatOf } from "../state/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { Colour, SeatView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Clock } from "./Clock.tsx";

/** The two whose board is shown: those of a finished game, for as long as it is. */
export function Players({ children }: { children?: ComponentChildren }): VNode {
  return (
    <section class="players" aria-label={t("table.players")}>
      <Player colour="kaala" />
      <Clock />
      <Player colour="safed" />
      {children}
    </section>
  );
}

function Player({ colour }: { colour: Colour }): VNode {
  const { room, line } = useClient();
  const table = room.table.value;
  const ended = room.ended.value;
  const isLive = line.status.value === "up";
  const person = room.person((ended?.result.players ?? table)[colour]);
  const seatColour = person && seatOf(person.id, table);
  const seat = seatColour ? table.seats[seatColour] : {};
  const held = useSecondsLeft(isLive && !table.paused ? seat.held_ms : null, table.arrivedAt);
  const result = room.declared.value?.result;
  const state = [
    (ended ? result?.winner === colour : isLive && table.turn === colour) && "to-move",
    !person && "vacant",
    person?.online === false && "away",
  ];
  const count = countOf((ended ?? table).board, colour);
  const showsCount = ended ? result : table.phase === "playing";
  return (
    <div class={`player ${colour} ${state.filter(Boolean).join(" ")}`}>
      {person && <Avatar id={person.id} />}
      <div class="player-name">
        <bdi key={person?.name}>{person?.name ?? t("table.emptySeat")}</bdi>
        {held !== null ? (
          <span key={held} class="hold">
            {t("table.heldFor", { seconds: held })}
          </span>
        ) : (
          <span class="player-colour">
            {person?.id === room.me.value && <b class="you">{t("common.you")}</b>}
            {result ? (
              <b key="points" class="points">
                +{result.points[colour]}
              </b>
            ) : (
              seat.ready && <b class="is-ready">✓ {t("table.ready")}</b>
            )}
          </span>
        )}
      </div>
      <Goti colour={colour} count={showsCount ? count : null} label={t(`board.gotiOf.${colour}`)} />
      {(!ended || result) && <Badges key={`${seat.streak} ${seat.timeouts}`} {...seat} />}
    </div>
  );
}

function Badges({ streak = 0, timeouts = 0 }: SeatView): VNode {
  return (
    <div class="badges">
      {streak > 1 && (
        <span class="streak" role="img" aria-label={t("table.streak", { wins: streak })}>
          🔥{streak}
        </span>
      )}
      {timeouts > 0 && (
        <span class="timeouts" role="img" aria-label={t("table.timeoutsUsed", { used: timeouts })}>
          ⏰{timeouts}/{TIMEOUTS_TO_LOSE}
        </span>
      )}
    </div>
  );
}
