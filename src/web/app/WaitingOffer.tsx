import type { VNode } from "preact";
import { TellMeOffer } from "../calling/TellMe.tsx";
import { hasBetterWay, WaysToPlayButton } from "../evening/WaysToPlay.tsx";
import { AskForTime } from "../handicap/AskForTime.tsx";
import { HelpOffer } from "../handicap/Help.tsx";
import { prefs, setPrefs } from "../platform/prefs.ts";
import { useClient } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import { openActivity } from "../study/entry.tsx";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";

/** At most one small offer, beside the one thing to do. The first that applies is made. */
export function WaitingOffer(): VNode | null {
  const client = useClient();
  const { room } = client;
  const { scene } = storyOf(client);
  if (room.isPlaying.value || scene === "counting") return null;
  if (room.myColour.value && room.phase.value === "ready") {
    return <HelpOffer>{room.isOfferedTime.value && <AskForTime />}</HelpOffer>;
  }
  if (hasBetterWay(room)) return <WaysToPlayButton />;
  if (!room.isQueued.value && !room.myColour.value) return null;
  if (room.isBeginner.value && !prefs.value.sawLesson) {
    return <Button onClick={openLesson}>{t("study.activity.learn")}</Button>;
  }
  return <TellMeOffer />;
}

function openLesson(): void {
  setPrefs({ sawLesson: true });
  openActivity({ kind: "learn" });
}
