import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { bestGuesser } from "../state/guesses.ts";
import { Avatar } from "../ui/Avatar.tsx";
import type { Guesser } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** A game's best guessers, for its result, if this page saw it. */
export function BestGuessers({ game }: { game: number }): VNode | null {
  const room = useRoom();
  const table = room.finale.table.value;
  const guessers = table?.result.game === game ? table.guessers : [];
  if (!guessers?.length) return null;
  return (
    <section class="guessers">
      <h3>🎯 {bestGuesser(room, guessers)}</h3>
      {guessers.length > 1 && <Tally guessers={guessers} />}
    </section>
  );
}

/** The room names only the best few, so the reader's own count may come after them. */
export function SittingGuessers(): VNode | null {
  const { details, you, me } = useRoom();
  const best = details.value.sitting?.guessers ?? [];
  if (best.length === 0) return null;
  const right = best.some(({ person }) => person === me.value) ? 0 : you.value.guessed_right;
  return (
    <section class="card guessers">
      <h2>🎯 {t("guesses.rightGuesses")}</h2>
      <Tally guessers={right ? [...best, { person: me.value, right }] : best} />
      <p class="aside">{t("guesses.guessesAreNotPoints")}</p>
    </section>
  );
}

function Tally({ guessers }: { guessers: Guesser[] }): VNode {
  const room = useRoom();
  return (
    <ul>
      {guessers.map(({ person, right }) => (
        <li key={person}>
          <Avatar id={person} />
          <bdi class="grow">{room.person(person)?.name ?? t("common.someone")}</bdi>
          {person === room.me.value && <b class="you">{t("common.you")}</b>}
          <b>{right}</b>
        </li>
      ))}
    </ul>
  );
}
