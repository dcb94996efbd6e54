// What a host can do about the evening.

import type { VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { Command, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { closingStage, isTournamentOn } from "./situation.ts";
import { WaysToPlay } from "./WaysToPlay.tsx";

/** Sends a command and closes the sheet, which stays open if the connection is down. */
function useSendAndClose(): (command: Command) => void {
  const client = useClient();
  return (command) => {
    if (client.send(command)) closeSheet();
  };
}

export function EveningActions(): VNode | null {
  const room = useRoom();
  if (!room.isHost.value) return null;
  if (closingStage(room)) return <CancelFinishButton />;
  const hasScores = room.people.value.some(({ sitting_points }) => sitting_points);
  const hasBegun = hasScores || room.phase.value === "playing" || isTournamentOn(room);
  return (
    <>
      {!isTournamentOn(room) && <WaysToPlay />}
      {hasBegun && room.isRealHost.value && (
        <Button onClick={() => openSheet(<FinishSheet />)}>{t("evening.finish")}</Button>
      )}
    </>
  );
}

/** Takes a finish back, which can be done until the last game ends. */
export function CancelFinishButton(): VNode | null {
  const room = useRoom();
  const send = useSendAndClose();
  const stage = closingStage(room);
  if (!room.isRealHost.value || !stage || stage === "final") return null;
  return <Button onClick={() => send({ type: "play_on" })}>{t("evening.playOn")}</Button>;
}

function FinishSheet(): VNode {
  const send = useSendAndClose();
  return (
    <Sheet place="question" title={t("evening.finish")}>
      <p>{t("evening.finishText")}</p>
      <p class="aside">{t("evening.finalText")}</p>
      <Button variant="primary" onClick={() => send({ type: "finish", final: true })}>
        {t("evening.withFinal")}
      </Button>
      <Button onClick={() => send({ type: "finish", final: false })}>
        {t("evening.withoutFinal")}
      </Button>
    </Sheet>
  );
}

export function MoveToFront({ id }: { id: PersonId }): VNode | null {
  const room = useRoom();
  const send = useSendAndClose();
  const isBehindOthers = room.queue.value.findIndex((person) => person.id === id) > 0;
  if (!room.isHost.value || !isBehindOthers) return null;
  return (
    <Button onClick={() => send({ type: "move_to_front", person: id })}>
      {t("evening.moveToFront")}
    </Button>
  );
}
