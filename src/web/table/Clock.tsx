import type { VNode } from "preact";
import { HURRY_SECONDS, useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { t } from "../words/index.ts";

/** The seconds left to move or to tap Ready. Null while the connection is down. */
export function useClockSeconds(): number | null {
  const { room, line } = useClient();
  const { ms_left, arrivedAt } = room.table.value;
  return useSecondsLeft(line.status.value === "up" ? ms_left : null, arrivedAt);
}

export function Clock(): VNode {
  const { table, ended, myColour } = useClient().room;
  const { ms_total, result } = table.value;
  // While a result is still shown, a watcher may already have been moved to another board.
  const isElsewhere = ended.value && !result && !myColour.value;
  const seconds = useClockSeconds();
  if (seconds === null || !ms_total || isElsewhere) return <div class="clock idle" />;
  return (
    <div
      class={`clock ${seconds <= HURRY_SECONDS ? "hurry" : ""}`}
      role="timer"
      aria-label={t("table.secondsLeft", { seconds })}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength="1"
          stroke-dasharray={`${(seconds * 1000) / ms_total} 1`}
        />
      </svg>
      <b key={seconds}>{seconds}</b>
    </div>
  );
}
