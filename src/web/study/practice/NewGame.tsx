import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { COLOURS } from "../../board/squares.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Fields.tsx";
import { t } from "../../words/index.ts";
import { words } from "../../words/practice.ts";
import { LEVELS, type Level, type PracticeGame } from "./game.ts";

/** The card on which a level and a colour are chosen. */
export function NewGame({ game, onDone }: { game: PracticeGame; onDone: () => void }): VNode {
  const [level, setLevel] = useState(game.position.value.level);
  const [colour, setColour] = useState(game.position.value.colour);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current?.focus(), []);
  const start = (): void => {
    game.restart({ level, colour });
    // The focus would otherwise go with the card.
    card.current?.parentElement?.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
    onDone();
  };
  return (
    <section class="board-card new-game" aria-label={words.newGame} tabindex={-1} ref={card}>
      <b aria-hidden="true">{words.level}</b>
      <Choice
        label={words.level}
        options={LEVELS.map((one) => [`${one}`, `${one} · ${words.levels[one]}`])}
        value={`${level}`}
        onChange={(chosen) => setLevel(Number(chosen) as Level)}
      />
      <b aria-hidden="true">{words.yourColour}</b>
      <Choice
        label={words.yourColour}
        options={COLOURS.map((one) => [one, t.colour[one]])}
        value={colour}
        onChange={setColour}
      />
      <Button variant="primary" onClick={start}>
        {words.start}
      </Button>
    </section>
  );
}
