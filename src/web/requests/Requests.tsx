// A pause or a take-back that one player asks of the other.

import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** Only one notice shows, so a question for the reader comes before one of their own. */
export function Requests(): VNode | null {
  const { table, myColour, isPlaying } = useClient().room;
  const { turn, pause_asked, undo_asked } = table.value;
  const open: RequestProps[] = [];
  if (undo_asked) open.push({ type: "take_back", by: undo_asked });
  if (pause_asked && turn) open.push({ type: "pause", by: turn });
  const request = open.find(({ by }) => by !== myColour.value) ?? open[0];
  if (!request || !isPlaying.value) return null;
  return <Request key={request.type + request.by} {...request} />;
}

interface RequestProps {
  type: "pause" | "take_back";
  by: Colour;
}

function Request({ type, by }: RequestProps): VNode {
  const client = useClient();
  const { room } = client;
  const table = room.table.value;
  const answer = (agree: boolean) => (): unknown =>
    client.send({ type, game: table.game, agree, answer: true });
  if (by === room.myColour.value) {
    return (
      <Notice text={type === "pause" ? t("requests.youAskedPause") : t("requests.youAskedUndo")}>
        <Button onClick={answer(false)}>{t("requests.neverMind")}</Button>
      </Notice>
    );
  }
  const asks = type === "pause" ? "requests.asksPause" : "requests.asksUndo";
  return (
    <Notice text={t(asks, { name: nameOf(room, table[by]) })}>
      <Button onClick={answer(true)}>{t("requests.allow")}</Button>
      <Button onClick={answer(false)}>{t("common.no")}</Button>
    </Notice>
  );
}
