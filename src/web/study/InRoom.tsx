// Keeps the room in view above an activity, however far that is scrolled.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS, countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient, useRoom } from "../state/context.ts";
import { playerNames, resultTitle } from "../state/narration.ts";
import { storyOf } from "../state/story/index.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, isSheetPinned } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";

/**
 * A call to the table does not close the sheet, which would put the room's buttons under a finger
 * that is playing. It dims the activity instead, and Ready appears in the strip.
 */
export function InRoom({ children }: { children: ComponentChildren }): VNode {
  const { room, line, admission } = useClient();
  // At the door there is no table to show yet.
  const isInside = admission.value.at === "inside";
  const isCalled = isInside && room.isCalled.value;
  const isConnected = line.status.value === "up";
  useLayoutEffect(() => {
    isSheetPinned.value = true;
    return () => {
      isSheetPinned.value = false;
    };
  }, []);
  // Someone who came here from their seat knows that they are called.
  const wasCalledOnOpening = useRef(isCalled);
  wasCalledOnOpening.current &&= isCalled;
  const isInterrupted = isCalled && !wasCalledOnOpening.current;
  // The board must be in view when the sheet closes.
  useLayoutEffect(() => {
    if (isInterrupted) scrollTo(0, 0);
  }, [isInterrupted]);
  return (
    <div class={isInside ? "in-room" : ""}>
      {isInside && (
        <section
          class={`live-score ${isCalled ? "called" : ""}`}
          aria-label={t("study.atTheTable")}
        >
          {!isConnected ? (
            <p class="problem">{t("connection.lineDown")}</p>
          ) : isCalled ? (
            <CallToTable />
          ) : (
            <TableNow />
          )}
        </section>
      )}
      <p class="unseen" role="alert">
        {isInterrupted && t("study.nextGame")}
      </p>
      <div class={isInterrupted ? "interrupted" : ""} inert={isInterrupted}>
        {children}
      </div>
    </div>
  );
}

function TableNow(): VNode {
  const client = useClient();
  const { room } = client;
  const { phase, result, board } = room.table.value;
  const place = room.myPlace.value;
  const outcome =
    result && phase !== "playing"
      ? `${resultTitle(result, playerNames(room, result))} ${scoreOf(board, result.winner)}`
      : "";
  return (
    <>
      {phase === "playing" && <LiveScore />}
      <p role="status">{phase !== "playing" && (outcome || storyOf(client).headline)}</p>
      <b class="queue-place" role="status">
        {place === 1 && t("study.youAreNext")}
        {place > 1 && t("study.placeInQueue", { place })}
      </b>
    </>
  );
}

/** The winner's gotis come first. */
function scoreOf(board: string, winner: string | null): string {
  const counts = COLOURS.map((colour) => countOf(board, colour));
  return (winner === "safed" ? counts.reverse() : counts).join("–");
}

function LiveScore(): VNode {
  const room = useRoom();
  const table = room.table.value;
  return (
    <>
      <b class="live-tag">{t("study.live")}</b>
      {COLOURS.map((colour) => (
        <span key={colour}>
          <span class={`goti ${colour}`} role="img" aria-label={t(`board.side.${colour}`)} />
          <bdi>{room.person(table[colour])?.name}</bdi>
          <b>{countOf(table.board, colour)}</b>
        </span>
      ))}
    </>
  );
}

function CallToTable(): VNode {
  const client = useClient();
  const { game, ms_left, arrivedAt } = client.room.table.value;
  const seconds = useSecondsLeft(ms_left, arrivedAt);
  const ready = (): unknown => client.send({ type: "ready", game }) && closeSheet();
  return (
    <>
      <p>
        <b>{t("study.nextGame")}</b> {seconds !== null && t("table.secondsLeft", { seconds })}
      </p>
      <Button variant="primary" onClick={ready}>
        {t("table.ready")}
      </Button>
    </>
  );
}
