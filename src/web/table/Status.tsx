import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { HURRY_SECONDS, useSecondsLeft } from "../platform/countdown.ts";
import { playCue } from "../platform/sound.ts";
import { useClient } from "../state/context.ts";
import {
  lastMove,
  playerNames,
  resultReason,
  spokenScore,
  statusLines,
} from "../state/narration.ts";
import type { RoomState } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";
import { useClockSeconds } from "./Clock.tsx";

interface Props {
  onResult: () => void;
  /** News of the game from outside the table, such as a guess. Empty if there is none. */
  remark?: () => string;
  /** Changes the lines where more is going on than this table. */
  reword?: (room: RoomState, lines: [string, string]) => [string, string];
}

/**
 * Says what is happening, on the screen and to screen readers. No stray tap on it does harm.
 *
 * Here and around the board, text that changes is its own key. A browser that translates the page
 * swaps its text nodes for copies, so only a new element would show the change.
 */
export function Status({ onResult, remark, reword }: Props): VNode {
  const { room, line } = useClient();
  const table = room.table.value;
  const isLive = line.status.value === "up";
  const isReaderNeeded = isLive && (room.isMyTurn.value || room.isCalled.value);
  const lines = statusLines(room, isLive, remark?.());
  const [now, why] = isLive && reword ? reword(room, lines) : lines;
  const moveAndScore = isLive &&
    table.turn &&
    table.moves && [lastMove(room), spokenScore(table.board)];
  const declared = room.declared.value;
  const reason = declared && resultReason(declared.result, playerNames(room, declared.result));
  const parts = new Set(moveAndScore ? [...moveAndScore, why, now] : [now, reason, why]);
  const spoken = [...parts].filter(Boolean).join(". ");
  return (
    <div class={`status ${isReaderNeeded ? "wanted" : ""}`}>
      <div class="grow">
        <p key={now} class="headline">
          {now}
        </p>
        <p key={why} class="explanation">
          {why} {isLive && room.ended.value && <NextPlayersHold />}
        </p>
      </div>
      {declared && <Button onClick={onResult}>{t("result.title")}</Button>}
      <p class="unseen" aria-live="polite" aria-atomic="true">
        <span key={spoken}>{spoken}</span>
      </p>
      {room.isMyTurn.value && <HurryCue />}
    </div>
  );
}

/**
 * The hold on a next player's seat. It shows here while the cards still show the last game's pair.
 */
function NextPlayersHold(): VNode | null {
  const { seats, arrivedAt } = useClient().room.table.value;
  const held = useSecondsLeft(seats.kaala.held_ms ?? seats.safed.held_ms, arrivedAt);
  return held === null ? null : <b key={held}>{held}</b>;
}

function HurryCue(): null {
  const hurry = (useClockSeconds() ?? Infinity) <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry) playCue("hurry");
  }, [hurry]);
  return null;
}
