// The table's questions and news, for the room's one place for them.

import type { VNode } from "preact";
import { soundNeedsTap } from "../platform/sound.ts";
import { useClient, useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { allNewsInWords } from "../state/narration.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { beforeDrawing } from "./endings.ts";

export function DrawOffer(): VNode | null {
  const client = useClient();
  const { room } = client;
  const table = room.table.value;
  const { game, offer } = table;
  if (!offer || !room.isPlaying.value) return null;
  const refuse = (): unknown => client.send({ type: "draw", game, agree: false });
  if (offer === room.myColour.value) {
    return (
      <Notice key="mine" text={t("status.youOffered")}>
        <Button onClick={refuse}>{t("table.withdrawDraw")}</Button>
      </Notice>
    );
  }
  const accept = (): void =>
    confirmFirst({
      title: t("table.acceptTitle"),
      text: beforeDrawing(room).text,
      yes: t("table.acceptYes"),
      stands: () => room.table.value.offer === offer,
      onYes: () => client.send({ type: "draw", game, agree: true, answer: true }),
    });
  return (
    <Notice key="theirs" text={t("status.offersDraw", { name: nameOf(room, table[offer]) })}>
      <Button onClick={accept}>{t("table.acceptDraw")}</Button>
      <Button onClick={refuse}>{t("common.no")}</Button>
    </Notice>
  );
}

/** What the room says happened to this person, perhaps while they were away. */
export function News(): VNode | null {
  const client = useClient();
  const { room } = client;
  const text = allNewsInWords(room);
  if (!text) return null;
  return (
    <Notice key={text} text={text}>
      <Button onClick={() => client.send({ type: "dismiss_news" })}>{t("common.ok")}</Button>
    </Notice>
  );
}

/** For someone who counts on a chime that the browser will not play yet. It lies over the faces. */
export function SoundIsOff(): VNode | null {
  const { myColour, isQueued } = useRoom();
  const waitsForChime = myColour.value || isQueued.value;
  if (!waitsForChime || !soundNeedsTap.value) return null;
  return <p class="sound-is-off">{t("status.tapForSound")}</p>;
}
