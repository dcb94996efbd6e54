// Reaches someone who is not looking: the tab's title, a notification, and a screen that stays on.

import { useLayoutEffect } from "preact/hooks";
import { notify } from "../platform/notifications.ts";
import { useWakeLock } from "../platform/wake-lock.ts";
import { useClient } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import { t } from "../words/index.ts";

const APP_TITLE = "Palat Do";

/** Draws nothing. Its effects are layout effects, since a hidden tab's frames and timers wait. */
export function Attention(): null {
  const client = useClient();
  const { room, line } = client;
  const isLive = line.status.value === "up";
  const isCalled = isLive && room.isCalled.value;
  const name = room.details.value.name;
  const idleTitle = name ? `${name} · ${APP_TITLE}` : APP_TITLE;
  const { needsReader, headline } = storyOf(client);
  const title = needsReader ? `● ${isCalled ? t("status.calledToTable") : headline}` : idleTitle;
  useLayoutEffect(() => {
    document.title = title;
    return () => {
      document.title = APP_TITLE;
    };
  }, [title]);
  useLayoutEffect(
    () => (isCalled ? notify(idleTitle, t("status.calledToTable")) : undefined),
    [isCalled],
  );

  const inVoice = room.voice.value.some(({ id }) => id === room.me.value);
  const inLine = room.isQueued.value || room.myColour.value !== null;
  useWakeLock(room.phase.value === "playing" || inLine || inVoice);
  return null;
}
