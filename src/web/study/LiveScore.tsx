import type { VNode } from "preact";
import { COLOURS, countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { headline } from "../state/narration.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { words } from "../words/practice.ts";

/** One line that keeps the room in view. */
export function LiveScore(): VNode {
  return (
    <section class="live-score" aria-label={words.atTheTable}>
      <TableNow />
    </section>
  );
}

function TableNow(): VNode {
  const client = useClient();
  const { room } = client;
  const table = room.table.value;
  if (client.line.status.value !== "up") return <p class="problem">{t.lineDown}</p>;
  if (room.isCalled.value) return <NextGame />;
  if (table.phase !== "playing") return <p>{headline(room)}</p>;
  return (
    <>
      <b class="tag">{words.live}</b>
      {COLOURS.map((colour) => (
        <span key={colour}>
          <span class={`goti ${colour}`} role="img" aria-label={t.colour[colour]} />
          <bdi>{room.person(table[colour])?.name}</bdi>
          <b>{countOf(table.board, colour)}</b>
        </span>
      ))}
    </>
  );
}

/** Someone who kept their seat and is reviewing must not hold up the next game, or miss it. */
function NextGame(): VNode {
  const client = useClient();
  const { game, ms_left, arrivedAt } = client.room.table.value;
  const seconds = useSecondsLeft(ms_left, arrivedAt);
  const ready = (): unknown => client.send({ type: "ready", game }) && closeSheet();
  return (
    <>
      <p>
        <b>{words.nextGame}</b> {seconds !== null && t.secondsLeft(seconds)}
      </p>
      <Button variant="primary" onClick={ready}>
        {t.ready}
      </Button>
    </>
  );
}
