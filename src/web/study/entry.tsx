// The ways into practice, the lesson and review. Only this much of them loads with a room.

import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import type { ByColour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { loadWords as loadLessonWords } from "../words/lesson.ts";
import { loadWords as loadPracticeWords } from "../words/practice.ts";
import { loadWords as loadReviewWords } from "../words/review.ts";
import type { Activity } from "./activity.ts";
import { playedGame, type RoomGame } from "./my-games.ts";

export { keepRoomGames } from "./my-games.ts";

const loadStudy = () =>
  Promise.all([import("./Study.tsx"), loadPracticeWords(), loadLessonWords(), loadReviewWords()]);

function Contents({ activity }: { activity: Activity }): VNode {
  return (
    <Lazy load={loadStudy}>
      {([{ Study }]) => <Study activity={activity} onOpen={openActivity} />}
    </Lazy>
  );
}

export function ActivityPage({ activity }: { activity: Activity }): VNode {
  return (
    <main class="study">
      <header class="sheet-head">
        <h1>{t.activity[activity.kind]}</h1>
        <a class="button quiet" href="/">
          {t.home}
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
      <Sheet full title={t.activity[activity.kind]}>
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

export function WhileYouWait(): VNode | null {
  if (useIsPlaying()) return null;
  return (
    <section class="card">
      <h2>{t.whileYouWait}</h2>
      <div class="row">
        {WAITING_ACTIVITIES.map(([kind, icon]) => (
          <Button key={kind} icon={icon} onClick={() => openActivity({ kind })}>
            {t.activity[kind]}
          </Button>
        ))}
      </div>
    </section>
  );
}

interface ReviewProps {
  game: RoomGame;
  names: ByColour<string>;
}

export function ReviewButton({ game, names }: ReviewProps): VNode | null {
  if (useIsPlaying() || !game.moves) return null;
  const review = (): void => openActivity({ kind: "review", game: playedGame(game), names });
  return (
    <Button icon="graph" onClick={review}>
      {t.whereItTurned}
    </Button>
  );
}
