// The ways into practice, the lesson and review. Only this much of them loads with a room.

import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { inSpareFrame } from "../lib/frame.ts";
import { useClient, useTable } from "../room/context.ts";
import { Button } from "../ui/Button.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import { VoiceSwitch } from "../voice/entry.tsx";
import type { ByColour } from "../wire/types.ts";

/** A review's `text` is a game in any spelling; without one, it asks for a game. */
export type Activity =
  { kind: "practice" | "learn" } | { kind: "review"; text: string; names?: ByColour<string> };

export function activityAt(place: string, detail: string): Activity | null {
  if (place === "practice" || place === "learn") return { kind: place };
  return place === "review" || place === "g" ? { kind: "review", text: detail } : null;
}

function Contents({ activity }: { activity: Activity }): VNode {
  return <Lazy load={() => import("./Study.tsx")}>{({ Study }) => <Study {...activity} />}</Lazy>;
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
  openSheet(() => (
    <div key={activity.kind} class="study">
      <Sheet full title={t.activity[activity.kind]} tool={<VoiceSwitch />}>
        <Contents activity={activity} />
      </Sheet>
    </div>
  ));
}

/** Nobody gets the engine's help during a game of their own. */
function useIsPlaying(): boolean {
  useTable(inSpareFrame);
  return useClient().isPlaying;
}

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
