import type { VNode } from "preact";
import { useSecondsLeft } from "../platform/countdown.ts";
import { t } from "../words/index.ts";
import { minutesAndSeconds } from "../words/minutes.ts";

/** Draws nothing for what has no set length. */
export function TimeLeft({ ms, since }: { ms?: number | null; since: number }): VNode | null {
  const seconds = useSecondsLeft(ms, since);
  return seconds === null ? null : (
    <b key={seconds} class="tag">
      {t("evening.timeLeft", { time: minutesAndSeconds(seconds) })}
    </b>
  );
}
