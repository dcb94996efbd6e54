import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";

/** I am new: extra time for oneself, in the game about to start. */
export function AskForTime(): VNode | null {
  const client = useClient();
  const { mayAskForTime, table } = client.room;
  if (!mayAskForTime.value) return null;
  const ask = (): unknown =>
    client.send({ type: "ask_time", game: table.value.game }) && closeSheet();
  return <Button onClick={ask}>{t("handicap.iAmNew")}</Button>;
}
