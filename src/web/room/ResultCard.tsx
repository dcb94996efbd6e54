import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Petals } from "../board/Petals.tsx";
import { COLOURS, countOf } from "../board/squares.ts";
import { t } from "../i18n/index.ts";
import { ReviewButton } from "../practice/activities.tsx";
import { Button } from "../ui/Button.tsx";
import type { GameResult } from "../wire/types.ts";
import { useClient, useRoom, useTable } from "./context.ts";
import { playerNames, pointsExplained, resultReason, resultTitle } from "./narration.ts";

/**
 * When each part arrives, in milliseconds. The card waits for the last flips to be seen, and is
 * built unseen meanwhile, since all at once it would stall a slow phone.
 */
const PARTS = { title: 450, points: 600, rest: 750, shown: 900, petals: 1100 };

function useArrived(): (part: keyof typeof PARTS) => boolean {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const timers = Object.values(PARTS).map((ms) => setTimeout(setElapsed, ms, ms));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (part) => elapsed >= PARTS[part];
}

export function ResultCard({ result }: { result: GameResult }): VNode | null {
  const client = useClient();
  const table = useTable();
  useRoom();
  const [dismissed, setDismissed] = useState(false);
  const has = useArrived();
  if (dismissed || !has("title")) return null;

  const { winner, reason, players, points } = result;
  const names = playerNames(client, result);
  const seat = winner && client.colourOf(players[winner]);
  const streak = table.break_after ?? (seat ? table.seats[seat].streak : 0) ?? 0;
  const emblem = !winner ? "🤝" : reason === "wipeout" ? "💥" : streak >= 3 ? "👑" : "🏆";
  return (
    <>
      <section class={`board-card result ${has("shown") ? "" : "coming"}`} aria-label={t.result}>
        <Button look="quiet" icon="close" label={t.seeBoard} onClick={() => setDismissed(true)} />
        {has("rest") && reason !== "void" && (
          <span class="emblem" aria-hidden="true">
            {emblem}
          </span>
        )}
        <h2>{resultTitle(result, names)}</h2>
        <p>{resultReason(result, names)}</p>
        <ul>
          {has("points") &&
            COLOURS.map((colour) => (
              <li key={colour} class={colour === winner ? "winner" : ""}>
                <span class={`goti ${colour}`}>
                  <b class="count">{countOf(table.board, colour)}</b>
                </span>
                <span class="grow">
                  <b>{names[colour]}</b>
                  <small>{pointsExplained(result, colour)}</small>
                </span>
                <b class="points">+{points[colour]}</b>
              </li>
            ))}
        </ul>
        {has("rest") && streak >= 2 && (
          <p class="champion">🔥 {table.break_after ? t.takesBreak(streak) : t.streak(streak)}</p>
        )}
        {has("rest") && <ReviewButton moves={table.moves} names={names} />}
      </section>
      {winner && has("petals") && <Petals count={reason === "wipeout" || streak >= 3 ? 40 : 18} />}
    </>
  );
}
