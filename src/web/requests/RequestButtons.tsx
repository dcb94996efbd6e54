import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { PAUSES_A_GAME } from "../wire/limits.ts";
import { t } from "../words/index.ts";

/**
 * A player's ways to ask. Both always stand, so that neither moves under a finger when the opponent
 * plays.
 */
export function RequestButtons(): VNode | null {
  const client = useClient();
  const { table, myColour, isMyTurn, isPlaying } = client.room;
  if (!isPlaying.value || table.value.in_round) return null;
  const { game, paused, pause_asked, pauses_used = 0, undo } = table.value;
  const ask = (type: "pause" | "take_back"): unknown =>
    client.send({ type, game, agree: true }) && closeSheet();
  const pausesLeft = PAUSES_A_GAME - pauses_used;
  const mayUndo = undo === myColour.value;
  return (
    <div class="request-buttons">
      <Button
        disabled={paused || pausesLeft === 0 || (pause_asked && isMyTurn.value)}
        onClick={() => ask("pause")}
      >
        {isMyTurn.value ? t("requests.askForPause") : t("requests.pause")}
      </Button>
      <Button icon="undo" disabled={!mayUndo} onClick={() => ask("take_back")}>
        {t("requests.takeBack")}
      </Button>
      <small>
        {pausesLeft ? t("requests.pausesLeft", { left: pausesLeft }) : t("refusal.no_pauses_left")}
      </small>
      <small>{mayUndo ? t("requests.ifTheyAgree") : t("requests.whenToTakeBack")}</small>
    </div>
  );
}
