import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { HURRY_SECONDS } from "../platform/countdown.ts";
import { playCue } from "../platform/sound.ts";
import { useClient } from "../state/context.ts";
import { lastMove, spokenScore } from "../state/narration.ts";
import { storyOf } from "../state/story/index.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";
import { useClockSeconds } from "./Clock.tsx";
import { Said } from "./Said.tsx";

/** A longer one is set smaller, since a second line would move the board at every turn. */
const LONG_HEADLINE = 27;

interface Props {
  onResult: () => void;
  /** Small talk about the game from outside the table, such as a guess. Empty if there is none. */
  remark?: () => string;
}

/** The story's headline and line, on the screen and for screen readers. No tap on it does harm. */
export function Status({ onResult, remark }: Props): VNode {
  const client = useClient();
  const { room } = client;
  const { scene, headline, line: ownLine, isPressing, needsReader } = storyOf(client);
  const isGame = scene === "playing";
  const line = (isGame && !isPressing && remark?.()) || ownLine;
  const { moves, board } = room.table.value;
  // A countdown would be read out again each second.
  const why = typeof line === "string" ? line : "";
  const parts =
    isGame && moves ? [lastMove(room), spokenScore(board), why, headline] : [headline, why];
  const spoken = [...new Set(parts)].filter(Boolean).join(". ");
  return (
    <div class={`status ${needsReader ? "wanted" : ""} ${scene === "offline" ? "banner" : ""}`}>
      <p key={headline} class={`headline ${headline.length > LONG_HEADLINE ? "long" : ""}`}>
        {headline}
      </p>
      {scene === "result" && <Button onClick={onResult}>{t("result.title")}</Button>}
      <p class={`explanation ${isPressing ? "" : "minor"}`}>
        <Said words={line} />
      </p>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        <span key={spoken}>{spoken}</span>
      </p>
      {room.isMyTurn.value && <HurryCue />}
    </div>
  );
}

function HurryCue(): null {
  const hurry = (useClockSeconds() ?? Infinity) <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry) playCue("hurry");
  }, [hurry]);
  return null;
}
