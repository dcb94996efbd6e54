// What the room's own screen shows of slow games. A room that has none shows nothing.

import type { VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Strip } from "../ui/Strip.tsx";
import { t } from "../words/index.ts";
import { challengesOfOthers, myTurns, type OpenSlowGame, slowNewsOf, summaryOf } from "./games.ts";

interface StripProps {
  onOpen: OpenSlowGame;
  onLobby: () => void;
}

/** It gives its height back to the board while the reader has a live game. */
export function SlowStrip({ onOpen, onLobby }: StripProps): VNode | null {
  const room = useRoom();
  const [first] = [...myTurns(room), ...challengesOfOthers(room), ...room.slow.mine.value];
  if (!first || room.isPlaying.value || room.isCalled.value) return null;
  const hasMany = room.slow.mine.value.length > 1 && myTurns(room).length === 0;
  return (
    <Strip onClick={hasMany ? onLobby : () => onOpen(first.game)}>
      <b>{t("slow.game")}</b> <span class="grow">{summaryOf(room, first)}</span>
    </Strip>
  );
}

export function SlowNews({ onOpen }: { onOpen: OpenSlowGame }): VNode | null {
  const client = useClient();
  const game = slowNewsOf(client.room);
  if (!game) return null;
  return (
    <Notice key={game} text={t("slow.ended")}>
      <Button onClick={() => onOpen(game)}>{t("slow.seeResult")}</Button>
      <Button onClick={() => client.send({ type: "dismiss_news" })}>{t("common.ok")}</Button>
    </Notice>
  );
}
