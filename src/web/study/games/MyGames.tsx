import type { VNode } from "preact";
import { Goti } from "../../board/Goti.tsx";
import { COLOURS, opposite } from "../../board/squares.ts";
import { nameInSentence } from "../../state/names.ts";
import { Button } from "../../ui/Button.tsx";
import { Opener } from "../../ui/Opener.tsx";
import { dateLocale, t } from "../../words/index.ts";
import type { OpenActivity } from "../activity.ts";
import { GAMES_KEPT, type MyGame, myGames } from "../my-games.ts";
import { sideNames } from "../practice/narration.ts";
import { unsolvedPuzzles } from "../puzzles/puzzles.ts";

export function MyGames({ onOpen }: { onOpen: OpenActivity }): VNode {
  const games = myGames();
  const puzzles = unsolvedPuzzles().length;
  return (
    <section class="card">
      {puzzles > 0 && (
        <Button variant="primary" onClick={() => onOpen({ kind: "puzzles" })}>
          {t("study.activity.puzzles")} · {puzzles}
        </Button>
      )}
      <p class="aside">
        {games.length ? t("myGames.gamesKept", { games: GAMES_KEPT }) : t("myGames.noGames")}
      </p>
      <ol>
        {games.map((kept) => (
          <Row key={kept.id} kept={kept} onOpen={onOpen} />
        ))}
      </ol>
    </section>
  );
}

function Row({ kept, onOpen }: { kept: MyGame; onOpen: OpenActivity }): VNode {
  const { game, gotis, me, at } = kept;
  const names = kept.names ?? sideNames(me);
  const day = new Date(at).toLocaleDateString(dateLocale(), { day: "numeric", month: "short" });
  return (
    <Opener onClick={() => onOpen({ kind: "review", game, names })}>
      <span class="grow">
        <b>{opponent(kept)}</b>
        <small>
          {outcome(kept)} · {day}
        </small>
      </span>
      {COLOURS.map((colour) => (
        <Goti
          key={colour}
          colour={colour}
          count={gotis[colour]}
          label={t(`board.side.${colour}`)}
        />
      ))}
    </Opener>
  );
}

function opponent({ me, names, level }: MyGame): string {
  if (!me) return t("study.activity.together");
  if (names)
    return t("myGames.against", {
      name: nameInSentence(names[opposite(me)] || t("common.someone")),
    });
  return `${t("practice.computer")} · ${t("practice.level", { level: level ?? 1 })}`;
}

function outcome({ me, winner, given }: MyGame): string {
  if (given) return t("myGames.playedOn", { number: given });
  if (winner === undefined) return t("myGames.unfinished");
  if (!winner) return t("practice.drawn");
  return !me
    ? t("practice.sideWins", { colour: winner })
    : winner === me
      ? t("myGames.won")
      : t("myGames.lost");
}
