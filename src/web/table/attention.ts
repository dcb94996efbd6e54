// Reaches someone who is not looking: the tab's title, a notification, a screen that stays on, and
// a way back from Home.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { notify } from "../platform/notifications.ts";
import { useIsAttended, useWakeLock } from "../platform/wake-lock.ts";
import type { RoomClient } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { forgetSeat, noteSeat } from "../state/held-seats.ts";
import { storyOf } from "../state/story/index.ts";
import { HOLD_MS } from "../wire/limits.ts";
import { t } from "../words/index.ts";

const APP_TITLE = "Palat Do";
/** A phone may close a page with no warning, so a seat is noted again this often. */
const NOTE_SEAT_EVERY_MS = 10_000;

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
  }, [title]);
  useLayoutEffect(
    () => () => {
      document.title = APP_TITLE;
    },
    [],
  );
  const isPushed = (): boolean => document.hidden && Boolean(room.you.value.is_told);
  useLayoutEffect(
    () => (isCalled && !isPushed() ? notify(idleTitle, t("status.calledToTable")) : undefined),
    [isCalled],
  );
  useLitScreen(client, isLive);
  useNotedSeat(client, isLive);
  return null;
}

/** Lit for a game or a call. Waiting keeps it lit only for a while after the last sign of life. */
function useLitScreen({ room }: RoomClient, isLive: boolean): void {
  const phase = room.phase.value;
  const voice = room.voice.value;
  const isInVoice = voice.some(({ id }) => id === room.me.value);
  const isGoingOn = isLive && (phase === "playing" || (isInVoice && voice.length > 1));
  const isWaiting = room.isQueued.value || room.myColour.value !== null || isInVoice;
  const isAttended = useIsAttended([phase, isGoingOn]);
  useWakeLock(isGoingOn || (isAttended && (isWaiting || phase === "playing")));
}

function useNotedSeat({ room, code }: RoomClient, isLive: boolean): void {
  const isSeated = room.myColour.value !== null;
  useEffect(() => {
    if (!isLive) return;
    if (!isSeated) return forgetSeat(code);
    // A hold stands still during a pause.
    const note = (): void => {
      const { pause_ms, arrivedAt } = room.table.value;
      noteSeat(code, HOLD_MS + Math.max(0, arrivedAt + (pause_ms ?? 0) - performance.now()));
    };
    note();
    const timer = setInterval(note, NOTE_SEAT_EVERY_MS);
    addEventListener("pagehide", note);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", note);
    };
  }, [isLive, isSeated]);
  // The room's screen goes away only when this person has left the room, or been put out of it.
  useLayoutEffect(() => () => forgetSeat(code), []);
}
