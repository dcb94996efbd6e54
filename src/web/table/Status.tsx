import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useWakeLock } from "../platform/wake-lock.ts";
import { useRoom } from "../state/context.ts";
import {
  explanation,
  headline,
  lastMove,
  playerNames,
  resultTitle,
  spokenScore,
} from "../state/narration.ts";

/** Says what is happening: on the screen, in the tab's title and to screen readers. */
export function Status(): VNode {
  const room = useRoom();
  const table = room.table.value;
  useWakeLock(table.phase === "playing");

  const wanted = room.isMyTurn.value || room.isCalled.value;
  const now = headline(room);
  const why = explanation(room);
  useEffect(() => {
    document.title = wanted ? `● ${now}` : "Palat Do";
  }, [wanted, now]);

  const before = table.result
    ? resultTitle(table.result, playerNames(room, table.result))
    : lastMove(room);
  const spoken = new Set([before, table.moves && spokenScore(table.board), why, now]);
  return (
    <div class={`status ${wanted ? "wanted" : ""}`}>
      <p class="headline">{now}</p>
      <p class="explanation">{why}</p>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {[...spoken].filter(Boolean).join(". ")}
      </p>
    </div>
  );
}
