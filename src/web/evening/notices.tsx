// The evening's questions, for the room's one place for them.

import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { t } from "../words/index.ts";

export function EveningNotices(): VNode | null {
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
