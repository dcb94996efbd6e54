// The ways into practice, the lesson and review. Only this much of them loads with a room.

import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import type { ByColour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { loadWords as loadPracticeWords } from "../words/practice.ts";
import { loadWords as loadReviewWords } from "../words/review.ts";
import type { Activity } from "./activity.ts";

function Contents({ activity }: { activity: Activity }): VNode {
  return (
    <Lazy load={() => Promise.all([import("./Study.tsx"), loadPracticeWords(), loadReviewWords()])}>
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
function openActivity(activity: Activity): void {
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

export function WhileYouWait(): VNode | null {
  if (useIsPlaying()) return null;
  return (
    <section class="card">
      <h2>{t.whileYouWait}</h2>
      <div class="row">
        <Button icon="computer" onClick={() => openActivity({ kind: "practice" })}>
          {t.activity.practice}
        </Button>
        <Button icon="bulb" onClick={() => openActivity({ kind: "learn" })}>
          {t.activity.learn}
        </Button>
      </div>
    </section>
  );
}

export function ReviewButton(game: { moves: string; names: ByColour<string> }): VNode | null {
  const { moves, names } = game;
  if (useIsPlaying() || !moves) return null;
  return (
    <Button icon="graph" onClick={() => openActivity({ kind: "review", text: moves, names })}>
      {t.whereItTurned}
    </Button>
  );
}
