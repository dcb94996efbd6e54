// The ways into practice, the lesson and review. Only this much of them loads with a room.

import type { ComponentChildren, VNode } from "preact";
import { onDemand } from "../platform/on-demand.ts";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { isSheetOpen, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { ByColour } from "../wire/types.ts";
import { loadWithWords, t } from "../words/index.ts";
import type { Activity } from "./activity.ts";
import { playedGame, type RoomGame } from "./my-games.ts";
import { unsolvedPuzzles } from "./puzzles/puzzles.ts";
import { RulesSheet } from "./rules/RulesSheet.tsx";

const study = onDemand(() => import("./Study.tsx"));

function Contents({ activity }: { activity: Activity }): VNode {
  return (
    <Lazy load={() => loadWithWords(study)}>
      {({ Study }) => <Study activity={activity} onOpen={openActivity} />}
    </Lazy>
  );
}

export function ActivityPage({ activity }: { activity: Activity }): VNode {
  return (
    <main class="study">
      <header class="sheet-head">
        <h1>{t(`study.activity.${activity.kind}`)}</h1>
        <a class="button quiet" href="/">
          {t("common.home")}
        </a>
      </header>
      <div class="sheet-body">
        <Contents activity={activity} />
      </div>
    </main>
  );
}

/** Over the page, so that a room keeps its line, its voice and its place in the queue. */
export function openActivity(activity: Activity): void {
  openSheet(
    <div key={activity.kind} class="study">
      <Sheet full title={t(`study.activity.${activity.kind}`)}>
        <Contents activity={activity} />
      </Sheet>
    </div>,
  );
}

/** Nobody gets the engine's help during a game of their own. */
const useIsPlaying = (): boolean => useRoom().isPlaying.value;

const WAITING_ACTIVITIES = [
  ["practice", "computer"],
  ["learn", "bulb"],
  ["games", "list"],
] as const;

/** `children` are more things to do. */
function Pastimes({ children }: { children?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{t("study.whileYouWait")}</h2>
      <div class="row">
        {WAITING_ACTIVITIES.map(([kind, icon]) => (
          <Button key={kind} icon={icon} onClick={() => openActivity({ kind })}>
            {t(`study.activity.${kind}`)}
          </Button>
        ))}
        <PuzzlesButton />
        {children}
      </div>
    </section>
  );
}

export function WhileYouWait(): VNode | null {
  return useIsPlaying() ? null : <Pastimes />;
}

/** Shows only while there are puzzles to solve. */
export function PuzzlesButton(): VNode | null {
  // Puzzles are found and solved in sheets, so they are counted again whenever one closes.
  void isSheetOpen.value;
  const count = unsolvedPuzzles().length;
  if (count === 0) return null;
  return (
    <Button icon="graph" onClick={() => openActivity({ kind: "puzzles" })}>
      {t("study.activity.puzzles")} · {count}
    </Button>
  );
}

/** For the door of a room that cannot be reached. A guest may know no other address. */
export function WithoutTheRoom(): VNode {
  return (
    <Pastimes>
      <Button icon="book" onClick={() => openSheet(<RulesSheet />)}>
        {t("common.howToPlay")}
      </Button>
    </Pastimes>
  );
}

interface GameButtonsProps {
  game: RoomGame;
  names: ByColour<string>;
}

/** What can be done with a room's finished game. */
export function GameButtons({ game: ended, names }: GameButtonsProps): VNode | null {
  if (useIsPlaying() || !ended.moves) return null;
  const [game, { players, reason }] = [playedGame(ended), ended.result];
  return (
    <div class="row">
      {reason !== "void" && (
        <Button icon="share" onClick={() => openActivity({ kind: "share", game, names, players })}>
          {t("common.share")}
        </Button>
      )}
      <Button icon="graph" onClick={() => openActivity({ kind: "review", game, names })}>
        {t("study.whereItTurned")}
      </Button>
    </div>
  );
}
