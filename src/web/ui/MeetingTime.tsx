import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PLAN_SHOWN_MS } from "../wire/limits.ts";
import { t } from "../words/index.ts";
import { dayAndTime } from "../words/times.ts";

const MINUTE_MS = 60_000;
const COUNTDOWN_MINUTES = 60;

/** A time to meet in the reader's zone, with a countdown in its last hour. */
export function MeetingTime({ at }: { at: number }): VNode | null {
  const [, redraw] = useState(0);
  const leftMs = at - Date.now();
  useEffect(() => {
    const tick = (): void => redraw(Date.now());
    const timer = setTimeout(tick, leftMs > 0 ? leftMs % MINUTE_MS : MINUTE_MS);
    return () => clearTimeout(timer);
  });
  if (leftMs < -PLAN_SHOWN_MS) return null;
  const [time, minutes] = [dayAndTime(at), Math.ceil(leftMs / MINUTE_MS)];
  const soon = minutes > 0 ? t("plan.inMinutes", { time, minutes }) : t("plan.began", { time });
  return (
    <time dateTime={new Date(at).toISOString()}>
      🕘 {minutes > COUNTDOWN_MINUTES ? time : soon}
    </time>
  );
}
