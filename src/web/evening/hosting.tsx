// What a host can do about the evening.

import type { VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { tournamentIn } from "../state/tournament.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { Command, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { useBoards } from "./boards.ts";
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
  if (isTournamentOn(room)) return <TournamentActions />;
  if (closingStage(room)) return <CancelFinishButton />;
  const hasBegun = room.hasSittingPoints.value || room.phase.value === "playing";
  return (
    <>
      <WaysToPlay />
      {hasBegun && room.isRealHost.value && (
        <Button onClick={() => openSheet(<FinishSheet />)}>{t("evening.finish")}</Button>
      )}
    </>
  );
}

const ENDINGS = {
  entry: ["tournament.callOff", "tournament.callOffText", "tournament.callOffYes"],
  round: ["tournament.end", "tournament.endAfterRound", "tournament.endYes"],
  break: ["tournament.end", "tournament.endAtOnce", "tournament.endYes"],
} as const;

/** Starting a round is the host's one thing to do on the room's screen. This is the way to stop. */
export function TournamentActions(): VNode | null {
  const client = useClient();
  const { room } = client;
  const tournament = tournamentIn(room);
  if (!tournament || !room.isRealHost.value) return null;
  if (tournament.isLastRound) return <CancelFinishButton />;
  const [title, text, yes] = ENDINGS[tournament.step];
  const ask = (): void =>
    confirmFirst({
      title: t(title),
      text: t(text),
      yes: t(yes),
      stands: () => tournamentIn(room)?.step === tournament.step,
      onYes: () => client.send({ type: "finish", final: false }),
    });
  return <Button onClick={ask}>{t(title)}</Button>;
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
  const { phase, details } = useRoom();
  const send = useSendAndClose();
  const isOnElsewhere = useBoards()?.some(({ gotis }) => gotis) ?? Boolean(details.value.boards);
  const isAtOnce = phase.value !== "playing" && !isOnElsewhere;
  return (
    <Sheet place="question" title={t("evening.finish")}>
      <p>{t(isAtOnce ? "evening.finishAtOnce" : "evening.finishText")}</p>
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
  if (!room.isHost.value || !isBehindOthers || isTournamentOn(room)) return null;
  return (
    <Button onClick={() => send({ type: "move_to_front", person: id })}>
      {t("evening.moveToFront")}
    </Button>
  );
}
