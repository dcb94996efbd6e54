import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COLOURS } from "../../board/squares.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Fields.tsx";
import { LEVELS } from "../../wire/limits.ts";
import { words } from "../../words/practice.ts";
import { BoardCard } from "../parts.tsx";
import type { LocalGame } from "./game.ts";

const NUMBERS = Array.from({ length: LEVELS }, (_, at) => `${at + 1}`);

/** Three levels share a name, and the top one has its own. */
const nameOf = (level: number): string | undefined =>
  level === LEVELS ? words.topLevel : words.levelNames[Math.floor((level - 1) / 3)];

/** The card on which a new game is set up, so that one stray tap never ends the old one. */
export function NewGame({ game, onDone }: { game: LocalGame; onDone: () => void }): VNode {
  const [level, setLevel] = useState(game.position.value.level);
  const [colour, setColour] = useState(game.position.value.colour);
  const start = (): void => {
    game.restart({ level, colour });
    onDone();
  };
  return (
    <BoardCard label={words.newGame}>
      {game.slot === "together" ? (
        <p>{words.startAgain}</p>
      ) : (
        <>
          <b>
            {words.level(level)} · {nameOf(level)}
          </b>
          <div class="levels">
            <Choice
              label={words.howStrong}
              options={NUMBERS.map((number) => [number, number])}
              value={`${level}`}
              onChange={(chosen) => setLevel(Number(chosen))}
            />
          </div>
          <b aria-hidden="true">{words.yourGotis}</b>
          <Choice
            label={words.yourGotis}
            options={COLOURS.map((one) => [one, words.side[one]])}
            value={colour}
            onChange={setColour}
          />
        </>
      )}
      <Button variant="primary" onClick={start}>
        {words.start}
      </Button>
    </BoardCard>
  );
}
