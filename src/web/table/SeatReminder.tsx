import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { headline } from "../state/narration.ts";
import { t } from "../words/index.ts";
import { ReadyButton } from "./Actions.tsx";
import { Clock } from "./Clock.tsx";

/** Heads a sheet, so that it never hides a player's clock or their Ready. */
export function SeatReminder(): VNode | null {
  const { room, line, admission } = useClient();
  if (admission.value.at !== "inside") return null;
  if (!room.isPlaying.value && !room.isCalled.value) return null;
  const now = line.status.value === "up" ? headline(room) : t("connection.lineDown");
  return (
    <div class="seat-reminder">
      <Clock />
      <b key={now} class="grow">
        {now}
      </b>
      {room.isCalled.value && <ReadyButton />}
    </div>
  );
}
