import type { VNode } from "preact";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/index.ts";
import { BoardCard } from "../BoardCard.tsx";
import type { LocalGame } from "./game.ts";

/** Asks before a game from a lesson or a review takes the place of an unfinished one. */
export function ReplaceGame({ game }: { game: LocalGame }): VNode {
  const question = t("practice.replaceQuestion", { level: game.position.value.level });
  return (
    <BoardCard label={question}>
      <p>{question}</p>
      <Button variant="primary" onClick={() => game.declineOffer()}>
        {t("practice.keepGame")}
      </Button>
      <Button onClick={() => game.acceptOffer()}>{t("practice.replaceGame")}</Button>
    </BoardCard>
  );
}
