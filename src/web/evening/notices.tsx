// The evening's questions, for the room's one place for them.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { t } from "../words/index.ts";
import { isTournamentOn } from "./situation.ts";

export function EveningNotices(): VNode {
  return (
    <>
      <OfferOfBoards />
      <Invitation />
    </>
  );
}

function OfferOfBoards(): VNode | null {
  const client = useClient();
  if (!client.room.you.value.offered_boards) return null;
  const answer = (on: boolean): unknown => client.send({ type: "settings", everyone_plays: on });
  return (
    <Notice text={t("evening.offerBoards")}>
      <Button onClick={() => answer(true)}>{t("evening.yes")}</Button>
      <Button onClick={() => answer(false)}>{t("common.no")}</Button>
    </Notice>
  );
}

/** Asks once a tournament, and never someone who has been in it and stepped out. */
function Invitation(): VNode | null {
  const client = useClient();
  const { room } = client;
  const isOn = isTournamentOn(room);
  const isEntered = room.isQueued.value || room.myColour.value !== null;
  const [hasAnswered, setAnswered] = useState(false);
  useEffect(() => setAnswered((before) => isOn && (before || isEntered)), [isOn, isEntered]);
  if (!isOn || isEntered || hasAnswered) return null;
  return (
    <Notice text={t("tournament.invitation")}>
      <Button onClick={() => client.send({ type: "queue", join: true })}>
        {t("tournament.join")}
      </Button>
      <Button onClick={() => setAnswered(true)}>{t("common.no")}</Button>
    </Notice>
  );
}
