// A room wakes only for its alarm, which Cloudflare may ring a minute late, and not at all to see
// whether a phone has died. So a page that is kept waiting asks it to look.

import { effect } from "@preact/signals";
import { SILENCE_MS } from "../wire/limits.ts";
import type { RoomState } from "./room.ts";

/** Long enough for a punctual alarm, and short enough that the room does not count itself late. */
const OVERDUE_MS = 700;
const ASK_AGAIN_MS = 3000;
/** Each look that changes nothing puts the next off by this much more, up to the slowest. */
const SLOWER_BY_MS = 1000;
const SLOWEST_MS = 60_000;

export function lookWhenKeptWaiting(room: RoomState, look: () => void): void {
  effect(() => {
    const wait = room.table.value && waitBeforeLooking(room);
    if (!wait) return;
    let looks = 0;
    const lookAndWait = (): void => {
      // Nobody is waiting in front of a hidden page.
      if (!document.hidden) look();
      const againMs = Math.min(SLOWEST_MS, wait.againMs + ++looks * SLOWER_BY_MS);
      timer = setTimeout(lookAndWait, againMs * wait.sharedAmong);
    };
    let timer = setTimeout(lookAndWait, wait.firstMs);
    return () => clearTimeout(timer);
  });
}

interface Wait {
  firstMs: number;
  againMs: number;
  /** Watchers share the work, so that a crowd asks no more often than one of them would. */
  sharedAmong: number;
}

function waitBeforeLooking(room: RoomState): Wait | null {
  const { kaala, safed, seats, ms_left, pause_ms, arrivedAt } = room.table.value;
  const sharedAmong = room.myColour.value ? 1 : Math.max(1, room.onlineCount.peek() - 2);
  const staggerMs = (everyMs: number): number => Math.random() * (sharedAmong - 1) * everyMs;
  // In a pause, no other countdown runs.
  const running = pause_ms ? [pause_ms] : [ms_left, seats.kaala.held_ms, seats.safed.held_ms];
  const countdowns = running.filter((ms) => ms != null);
  if (countdowns.length > 0) {
    const leftMs = arrivedAt + Math.min(...countdowns) - performance.now();
    return {
      firstMs: leftMs + OVERDUE_MS + staggerMs(ASK_AGAIN_MS),
      againMs: ASK_AGAIN_MS,
      sharedAmong,
    };
  }
  if ([kaala, safed].every((id) => id === null || id === room.me.value)) return null;
  return {
    firstMs: SILENCE_MS + OVERDUE_MS + staggerMs(SILENCE_MS),
    againMs: SILENCE_MS,
    sharedAmong,
  };
}
