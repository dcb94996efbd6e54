import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { inSpareFrame } from "../lib/frame.ts";
import { useWakeLock } from "../lib/wake-lock.ts";
import { useClient, useRoom, useTable } from "./context.ts";
import { explanation, headline, lastMove, playerNames, resultTitle, score } from "./narration.ts";

export function Status(): VNode {
  const client = useClient();
  const table = useTable(inSpareFrame);
  useRoom(inSpareFrame);
  useWakeLock(table.phase === "playing");

  const mine = client.colourOf(client.me);
  const wanted =
    mine !== null && (table.turn === mine || (table.phase === "ready" && !table.seats[mine].ready));
  const now = headline(client, table);
  const why = explanation(client, table);
  useEffect(() => {
    document.title = wanted ? `● ${now}` : "Palat Do";
  }, [wanted, now]);

  const before = table.result
    ? resultTitle(table.result, playerNames(client, table.result))
    : lastMove(client, table);
  const spoken = new Set([before, table.moves && score(table.board), why, now]);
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
