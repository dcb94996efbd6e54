import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Petals } from "../board/Petals.tsx";
import { COLOURS, countOf } from "../board/squares.ts";
import { t } from "../i18n/index.ts";
import { ReviewButton } from "../practice/activities.tsx";
import { Button } from "../ui/Button.tsx";
import type { GameResult } from "../wire.ts";
import { useClient, useRoom, useTable } from "./context.ts";
import { playerNames, pointsExplained, resultReason, resultTitle } from "./narration.ts";

/** The card waits for the last flips to be seen, and the petals for the card. */
const CARD_AFTER_MS = 900;
const PETALS_AFTER_MS = 1100;

function useHasPassed(ms: number): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setPassed, ms, true);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed;
}

export function ResultCard({ result }: { result: GameResult }): VNode | null {
  const client = useClient();
  const table = useTable();
  useRoom();
  const [dismissed, setDismissed] = useState(false);
  const [shown, festive] = [useHasPassed(CARD_AFTER_MS), useHasPassed(PETALS_AFTER_MS)];
  if (dismissed || !shown) return null;

  const { winner, reason, players, points } = result;
  const names = playerNames(client, result);
  const seat = winner && client.colourOf(players[winner]);
  const streak = table.break_after ?? (seat ? table.seats[seat].streak : 0) ?? 0;
  const emblem = !winner ? "🤝" : reason === "wipeout" ? "💥" : streak >= 3 ? "👑" : "🏆";
  return (
    <>
      <section class="board-card result" aria-label={t.result}>
        <Button look="quiet" icon="close" label={t.seeBoard} onClick={() => setDismissed(true)} />
        {reason !== "void" && (
          <span class="emblem" aria-hidden="true">
            {emblem}
          </span>
        )}
        <h2>{resultTitle(result, names)}</h2>
        <p>{resultReason(result, names)}</p>
        <ul>
          {COLOURS.map((colour) => (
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
        {streak >= 2 && (
          <p class="champion">🔥 {table.break_after ? t.takesBreak(streak) : t.streak(streak)}</p>
        )}
        <ReviewButton moves={table.moves} names={names} />
      </section>
      {winner && festive && <Petals count={reason === "wipeout" || streak >= 3 ? 40 : 18} />}
    </>
  );
}
