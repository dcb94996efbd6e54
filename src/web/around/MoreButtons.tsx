import type { VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { PAUSES_A_GAME } from "../wire/limits.ts";
import { words } from "../words/around.ts";
import { t } from "../words/index.ts";
import { openHelp, pairingIn } from "./Help.tsx";

/** Behind More: a hand before a game, and a pause or a take-back in one. */
export function MoreButtons(): VNode | null {
  const room = useRoom();
  const pairing = pairingIn(room);
  if (pairing) return <Button onClick={() => openHelp(pairing)}>🤝 {words.giveAHand}</Button>;
  return room.isPlaying.value ? <Asking /> : null;
}

/** Both buttons always stand, so that neither moves under a finger when the opponent plays. */
function Asking(): VNode {
  const client = useClient();
  const { table, myColour, isMyTurn } = client.room;
  const { game, paused, pause_asked, pauses_used = 0, undo } = table.value;
  const ask = (type: "pause" | "take_back"): unknown =>
    client.send({ type, game, agree: true }) && closeSheet();
  const pausesLeft = PAUSES_A_GAME - pauses_used;
  const mayUndo = undo === myColour.value;
  return (
    <div class="asking">
      <Button
        disabled={paused || pausesLeft === 0 || (pause_asked && isMyTurn.value)}
        onClick={() => ask("pause")}
      >
        {isMyTurn.value ? words.askForPause : words.pause}
      </Button>
      <Button icon="undo" disabled={!mayUndo} onClick={() => ask("take_back")}>
        {words.takeBack}
      </Button>
      <small>{pausesLeft ? words.pausesLeft(pausesLeft) : t.refusal.no_pauses_left}</small>
      <small>{mayUndo ? words.ifTheyAgree : words.whenToTakeBack}</small>
    </div>
  );
}
