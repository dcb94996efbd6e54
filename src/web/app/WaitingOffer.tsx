import type { VNode } from "preact";
import { HelpOffer } from "../handicap/Help.tsx";
import { askToNotify, mayAskToNotify } from "../platform/notifications.ts";
import { prefs, setPrefs } from "../platform/prefs.ts";
import { useRoom } from "../state/context.ts";
import { openActivity } from "../study/entry.tsx";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";

/** At most one small offer, beside the main button of someone who waits for a game. */
export function WaitingOffer(): VNode | null {
  const { myColour, isQueued, isCalled, isBeginner, phase } = useRoom();
  const waitsForOthers = isQueued.value || (myColour.value && phase.value === "waiting");
  if (isBeginner.value && !prefs.value.sawLesson && (waitsForOthers || isCalled.value)) {
    return (
      <Button icon="bulb" onClick={openLesson}>
        {t("study.activity.learn")}
      </Button>
    );
  }
  if (!waitsForOthers) return <HelpOffer />;
  if (!mayAskToNotify.value) return null;
  return (
    <Button icon="bell" onClick={async () => (await askToNotify()) && toast(t("table.willNotify"))}>
      {t("table.notifyMe")}
    </Button>
  );
}

function openLesson(): void {
  setPrefs({ sawLesson: true });
  openActivity({ kind: "learn" });
}
