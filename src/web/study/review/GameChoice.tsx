import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameInSentence } from "../../state/names.ts";
import { Button } from "../../ui/Button.tsx";
import { Opener } from "../../ui/Opener.tsx";
import type { FoundGame, Reading } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { plyCount, withoutStart } from "../moves.ts";
import { explainFault, leftOutNote } from "./reading.ts";

/** A federation's file has thousands of games, which a cheap phone cannot draw at once. */
const PAGE = 50;
const OPENING_MOVES = 6;

interface Props {
  reading: Reading;
  onChoose: (found: FoundGame) => void;
}

export function GameChoice({ reading, onChoose }: Props): VNode {
  const [shown, setShown] = useState(PAGE);
  const { games } = reading;
  return (
    <section class="card">
      <h2>{t("paste.chooseGame", { games: games.length })}</h2>
      {leftOutNote(reading).map((note) => (
        <small key={note}>{note}</small>
      ))}
      <ol>
        {games.slice(0, shown).map((found, at) => (
          <Opener key={at} disabled={Boolean(found.fault)} onClick={() => onChoose(found)}>
            <span class="grow">
              <b>{title(found, at + 1)}</b>
              <small>{found.fault ? explainFault(found.fault) : summary(found)}</small>
            </span>
          </Opener>
        ))}
      </ol>
      {shown < games.length && (
        <Button onClick={() => setShown(shown + PAGE)}>{t("paste.moreGames")}</Button>
      )}
    </section>
  );
}

function title({ names }: FoundGame, number: number): string {
  const players = [names.kaala, names.safed].filter(Boolean).map(nameInSentence).join(" – ");
  return t("paste.gameNumber", { number }) + (players && `: ${players}`);
}

function summary({ record: { moves } }: FoundGame): string {
  if (plyCount(moves) === 0) return t("paste.position");
  const opening = withoutStart(moves).match(/../g)?.slice(0, OPENING_MOVES).join(" ");
  return `${t("paste.moveCount", { moves: plyCount(moves) })} · ${opening}`;
}
