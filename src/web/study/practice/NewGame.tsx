import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COLOURS } from "../../board/squares.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Fields.tsx";
import { LEVELS } from "../../wire/limits.ts";
import { t } from "../../words/index.ts";
import { BoardCard } from "../BoardCard.tsx";
import type { LocalGame } from "./game.ts";

const NUMBERS = Array.from({ length: LEVELS }, (_, at) => `${at + 1}`);
const SHARED_NAMES = ["beginner", "casual", "strong", "expert"] as const;

/** Three levels share a name, and the top one has its own. */
function nameOfLevel(level: number): string {
  const shared = level < LEVELS && SHARED_NAMES[Math.floor((level - 1) / 3)];
  return t(`practice.levelName.${shared || "master"}`);
}

/** The card on which a new game is set up, so that one stray tap never ends the old one. */
export function NewGame({ game, onDone }: { game: LocalGame; onDone: () => void }): VNode {
  const [level, setLevel] = useState(game.position.value.level);
  const [colour, setColour] = useState(game.position.value.colour);
  const start = (): void => {
    game.restart({ level, colour });
    onDone();
  };
  return (
    <BoardCard label={t("practice.newGame")}>
      {game.slot === "together" ? (
        <p>{t("practice.startAgain")}</p>
      ) : (
        <>
          <b>
            {t("practice.level", { level })} · {nameOfLevel(level)}
          </b>
          <div class="levels">
            <Choice
              label={t("practice.howStrong")}
              options={NUMBERS.map((number) => [number, number])}
              value={`${level}`}
              onChange={(chosen) => setLevel(Number(chosen))}
            />
          </div>
          <b aria-hidden="true">{t("practice.yourGotis")}</b>
          <Choice
            label={t("practice.yourGotis")}
            options={COLOURS.map((one) => [one, t(`board.side.${one}`)])}
            value={colour}
            onChange={setColour}
          />
        </>
      )}
      <Button variant="primary" onClick={start}>
        {t("practice.start")}
      </Button>
    </BoardCard>
  );
}
