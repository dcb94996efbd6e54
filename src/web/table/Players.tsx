import type { ComponentChildren, VNode } from "preact";
import { Goti } from "../board/Goti.tsx";
import { countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { helpInWords, helpMarks } from "../state/handicap.ts";
import { seatOf } from "../state/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { TIMEOUTS_TO_LOSE } from "../wire/limits.ts";
import type { Colour, SeatView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { Clock } from "./Clock.tsx";

/** The two whose board is shown: those of a finished game, for as long as it is. `children` go by the clock. */
export function Players({ children }: { children?: ComponentChildren }): VNode {
  return (
    <section class="players" aria-label={t("table.players")}>
      <Player colour="kaala" />
      <div class="between">
        <Clock />
        {children}
      </div>
      <Player colour="safed" />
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
      <bdi key={person?.name}>{person?.name ?? t("table.emptySeat")}</bdi>
      <div class="marks" data-colour={t(`board.colour.${colour}`)}>
        {person?.id === room.me.value && <b class="you">{t("common.you")}</b>}
        {result && <b class="points">+{result.points[colour]}</b>}
        {isLive && (!ended || result) && <SeatMarks seat={seat} isAfterGame={Boolean(ended)} />}
      </div>
      <Goti colour={colour} count={showsCount ? count : null} label={t(`board.gotiOf.${colour}`)} />
    </div>
  );
}

function SeatMarks({ seat, isAfterGame }: { seat: SeatView; isAfterGame: boolean }): VNode {
  const { paused, arrivedAt } = useClient().room.table.value;
  const held = useSecondsLeft(paused ? null : seat.held_ms, arrivedAt);
  const { streak = 0, timeouts = 0, help, ready } = seat;
  if (seat.held_ms != null) {
    return (
      <b key={held} class="hold">
        {held === null ? t("crowd.away") : t("table.heldFor", { seconds: held })}
      </b>
    );
  }
  if (ready && !isAfterGame) return <b class="is-ready">✓ {t("table.ready")}</b>;
  return (
    <>
      {streak > 1 && <Mark label={t("table.streak", { wins: streak })} text={`🔥${streak}`} />}
      {timeouts > 0 && (
        <Mark
          label={t("table.timeoutsUsed", { used: timeouts })}
          text={`⏰${timeouts}/${TIMEOUTS_TO_LOSE}`}
        />
      )}
      {help && !isAfterGame && <Mark label={helpInWords(help)} text={helpMarks(help)} />}
    </>
  );
}

function Mark({ label, text }: { label: string; text: string }): VNode {
  return (
    <b key={text} role="img" aria-label={label}>
      {text}
    </b>
  );
}
