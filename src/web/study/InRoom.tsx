// Keeps the room in view above an activity, however far that is scrolled.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS, countOf } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { useClient, useRoom } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, isSheetPinned } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { type Strip, stripOf } from "./strip.ts";

/**
 * Neither a call to the table nor the start of a game closes the sheet, which would put the room's
 * buttons or its board under a finger that is playing. They dim the activity instead, and the way
 * to the table appears in the strip.
 */
export function InRoom({ children }: { children: ComponentChildren }): VNode {
  const client = useClient();
  const { room, admission } = client;
  // At the door there is no table to show yet.
  const isInside = admission.value.at === "inside";
  const isCalled = isInside && room.isCalled.value;
  const isPlaying = isInside && room.isPlaying.value;
  const strip = isInside && stripOf(room, storyOf(client));
  useLayoutEffect(() => {
    isSheetPinned.value = true;
    return () => {
      isSheetPinned.value = false;
    };
  }, []);
  // Someone who came here from their seat knows that they are called.
  const wasCalledOnOpening = useRef(isCalled);
  wasCalledOnOpening.current &&= isCalled;
  const isInterrupted = isPlaying || (isCalled && !wasCalledOnOpening.current);
  // The board must be in view when the sheet closes.
  useLayoutEffect(() => {
    if (isInterrupted) scrollTo(0, 0);
  }, [isInterrupted]);
  return (
    <div class={isInside ? "in-room" : ""}>
      {strip && (
        <section class={`live-score ${strip.kind}`} aria-label={t("study.atTheTable")}>
          <StripContents strip={strip} />
        </section>
      )}
      <p class="unseen" role="alert">
        {isInterrupted && t(isPlaying ? "study.gameBegun" : "study.nextGame")}
      </p>
      <div class={isInterrupted ? "interrupted" : ""} inert={isInterrupted}>
        {children}
      </div>
    </div>
  );
}

function StripContents({ strip }: { strip: Strip }): VNode {
  const client = useClient();
  switch (strip.kind) {
    case "line_down":
      return <p class="problem">{t("connection.lineDown")}</p>;
    case "playing":
      return <GameBegun />;
    case "called":
      return <CallToTable />;
    case "news":
      return (
        <>
          <p role="alert">{strip.text}</p>
          <Button onClick={() => client.send({ type: "dismiss_news" })}>{t("common.ok")}</Button>
        </>
      );
    default:
      return <TableNow text={strip.kind === "between_games" ? strip.text : ""} />;
  }
}

/** With no `text`, a game is on. */
function TableNow({ text }: { text: string }): VNode {
  const place = useRoom().myPlace.value;
  return (
    <>
      {!text && <LiveScore />}
      <p role="status">{text}</p>
      <b class="queue-place" role="status">
        {place === 1 && t("study.youAreNext")}
        {place > 1 && t("study.placeInQueue", { place })}
      </b>
    </>
  );
}

function GameBegun(): VNode {
  const room = useRoom();
  const { ms_left, arrivedAt } = room.table.value;
  const seconds = useSecondsLeft(room.isMyTurn.value ? ms_left : null, arrivedAt);
  return (
    <>
      <p>
        <b>{t("study.gameBegun")}</b> {seconds !== null && t("table.secondsLeft", { seconds })}
      </p>
      <Button variant="primary" onClick={closeSheet}>
        {t("study.toTheBoard")}
      </Button>
    </>
  );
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
