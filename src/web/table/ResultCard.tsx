import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Petals } from "../board/Petals.tsx";
import { COLOURS, countOf } from "../board/squares.ts";
import { useRoom } from "../state/context.ts";
import { playerNames, pointsExplained, resultReason, resultTitle } from "../state/narration.ts";
import { seatOf } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { WINS_BEFORE_BREAK } from "../wire/limits.ts";
import type { GameResult } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** The card waits this long, so that the last flips are seen first. */
const LAST_FLIPS_MS = 900;

interface Props {
  result: GameResult;
  /** Goes at the foot of the card. */
  children: ComponentChildren;
}

export function ResultCard({ result, children }: Props): VNode | null {
  const room = useRoom();
  const table = room.table.value;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setShown, LAST_FLIPS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;

  const { winner, reason, players, points } = result;
  const names = playerNames(room, result);
  const seat = winner && seatOf(players[winner], table);
  const streak = table.break_after ?? (seat ? table.seats[seat].streak : 0) ?? 0;
  const isChampion = streak >= WINS_BEFORE_BREAK;
  const emblem = !winner ? "🤝" : reason === "wipeout" ? "💥" : isChampion ? "👑" : "🏆";
  return (
    <>
      <section class="board-card result" aria-label={t.result}>
        <Button variant="quiet" icon="close" label={t.seeBoard} onClick={() => setShown(false)} />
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
        {children}
      </section>
      {winner && <Petals count={reason === "wipeout" || isChampion ? 40 : 18} />}
    </>
  );
}
