// With no connection, the page knows only how things stood when it was lost.

import { HOLD_MS } from "../../wire/limits.ts";
import type { Line } from "../../wire/line.ts";
import { t } from "../../words/index.ts";
import { lineTrouble } from "../narration.ts";
import type { RoomState } from "../room.ts";
import type { Story, Words } from "./types.ts";

export function offlineStory(room: RoomState, line: Line): Story {
  const status = line.status.value;
  // The server's own absence costs nobody their seat.
  const isHeld = room.myColour.value && status !== "server_trouble";
  return {
    scene: "offline",
    headline: lineTrouble(status),
    line: isHeld ? ownHold(room, line.lostAt) : t("status.boardMayBeOld"),
    isPressing: true,
  };
}

function ownHold(room: RoomState, lostAt: number): Words {
  const { pause_ms, arrivedAt } = room.table.value;
  const isPlaying = room.isPlaying.value;
  const pauseEnds = pause_ms ? arrivedAt + pause_ms : 0;
  return {
    until: Math.max(lostAt, pauseEnds) + HOLD_MS,
    say(seconds) {
      if (seconds === 0) return t(isPlaying ? "status.mayHaveLost" : "status.seatMayBeGone");
      if (seconds * 1000 > HOLD_MS && pause_ms) return t("status.heldThroughPause");
      const held = t("status.yourSeatHeld", { seconds });
      return isPlaying ? `${held} ${t("status.appPlaysMeanwhile")}` : held;
    },
  };
}
