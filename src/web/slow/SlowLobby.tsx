import type { ComponentChildren, VNode } from "preact";
import { useAnswer } from "../state/answers.ts";
import { useClient } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Opener } from "../ui/Opener.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { PersonId, SlowGameView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import {
  challengesOfOthers,
  colourIn,
  gameWith,
  type OpenSlowGame,
  opponentIn,
  playWith,
  summaryOf,
} from "./games.ts";

/** The reader's slow games, whom they can challenge, and the games of others. */
export function SlowLobby({ onOpen }: { onOpen: OpenSlowGame }): VNode {
  const client = useClient();
  const { room } = client;
  const me = room.me.value;
  const lobby = useAnswer({ type: "slow_lobby" });
  const rowOf = (view: SlowGameView): VNode => (
    <Row key={view.game} face={opponentIn(view, me) ?? me} onClick={() => onOpen(view.game)}>
      {summaryOf(room, view)}
    </Row>
  );
  const mine = [...room.slow.mine.value, ...challengesOfOthers(room)];
  const free = (lobby?.people ?? room.present.value).filter(
    ({ id }) => id !== me && !gameWith(room, id),
  );
  const others = lobby?.games.filter((view) => !colourIn(view, me)) ?? [];
  return (
    <Sheet title={t("slow.games")}>
      <p class="aside">{t("slow.noClock")}</p>
      {mine.length > 0 && <ul>{mine.map(rowOf)}</ul>}
      {!gameWith(room, null) && (
        <Button onClick={() => playWith(client, null, onOpen)}>{t("slow.leaveOpen")}</Button>
      )}
      {free.length > 0 && (
        <section class="card">
          <h2>{t("slow.challengeSomeone")}</h2>
          <ul>
            {free.map(({ id, name }) => (
              <Row key={id} face={id} onClick={() => playWith(client, id, onOpen)}>
                <bdi>{name}</bdi>
              </Row>
            ))}
          </ul>
        </section>
      )}
      {others.length > 0 && (
        <section class="card">
          <h2>{t("slow.othersGames")}</h2>
          <ul>{others.map(rowOf)}</ul>
        </section>
      )}
    </Sheet>
  );
}

interface RowProps {
  face: PersonId;
  onClick: () => void;
  children: ComponentChildren;
}

function Row({ face, onClick, children }: RowProps): VNode {
  return (
    <Opener onClick={onClick}>
      <Avatar id={face} />
      <span class="grow">{children}</span>
    </Opener>
  );
}
