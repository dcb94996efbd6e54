import type { VNode } from "preact";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient } from "../state/context.ts";
import { t } from "../words/index.ts";
import { minutesAndSeconds } from "../words/minutes.ts";
import "./requests.css";

/** A pause's time, which lies over the clock. */
export function PauseClock(): VNode | null {
  const { room, line } = useClient();
  const { pause_ms, arrivedAt } = room.table.value;
  const seconds = useSecondsLeft(line.status.value === "up" ? pause_ms : null, arrivedAt);
  if (room.ended.value || seconds === null) return null;
  const time = minutesAndSeconds(seconds);
  return (
    <b key={time} class="pause-clock" role="timer" aria-label={t("requests.pauseLeft", { time })}>
      {time}
    </b>
  );
}
