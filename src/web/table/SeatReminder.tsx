import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import { ActionButton } from "./Actions.tsx";
import { Clock } from "./Clock.tsx";

/** Heads a sheet, so that it never hides a player's clock or their Ready. */
export function SeatReminder(): VNode | null {
  const client = useClient();
  const { room, admission } = client;
  if (admission.value.at !== "inside") return null;
  if (!room.isPlaying.value && !room.isCalled.value) return null;
  const { headline, action } = storyOf(client);
  return (
    <div class="seat-reminder">
      <Clock />
      <b key={headline} class="grow">
        {headline}
      </b>
      {action?.kind === "ready" && <ActionButton action={action} />}
    </div>
  );
}
