import type { VNode } from "preact";
import type { RoomClient } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { seatOf } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { hasTurnedSomeoneAway } from "./Lock.tsx";

/** What the room lets this person do about another, which is nothing unless they are host. */
export function HostActions({ id }: { id: PersonId }): VNode {
  const client = useClient();
  const { room } = client;
  const { removable, successors } = room.you.value;
  const name = nameOf(room, id);
  const handOver = (): void =>
    confirmFirst({
      title: t("host.handOver"),
      text: t("host.handOverText", { name }),
      yes: t("host.handOverYes"),
      onYes: () => client.send({ type: "hand_over", person: id }),
    });
  return (
    <>
      {successors?.includes(id) && (
        <Button icon="crown" onClick={handOver}>
          {t("host.handOver")}
        </Button>
      )}
      {removable?.includes(id) && (
        <Button onClick={() => askToRemove(client, id, name)}>{t("host.remove")}</Button>
      )}
      {id === room.details.value.host && <TakeHostButton />}
    </>
  );
}

export function askToRemove(client: RoomClient, id: PersonId, name: string): void {
  const { room } = client;
  const playsHere = room.phase.value === "playing" && seatOf(id, room.table.value);
  const inGame = playsHere || room.person(id)?.game;
  confirmFirst({
    title: t("host.remove"),
    text: `${t("host.removeText", { name })} ${inGame ? t("host.removeVoids") : ""}`,
    yes: t("host.removeYes"),
    danger: true,
    onYes: () => {
      hasTurnedSomeoneAway.value = client.send({ type: "remove", person: id });
    },
  });
}

/** For whoever made the room, while someone else is its host. */
export function TakeHostButton(): VNode | null {
  const client = useClient();
  if (!client.room.you.value.may_take_host) return null;
  return (
    <Button icon="crown" onClick={() => client.send({ type: "take_host" }) && closeSheet()}>
      {t("host.takeHost")}
    </Button>
  );
}

export function DeleteRoomButton(): VNode | null {
  const client = useClient();
  if (!client.room.you.value.is_maker) return null;
  const ask = (): void =>
    confirmFirst({
      title: t("host.delete.title"),
      text: t("host.delete.text"),
      yes: t("host.delete.yes"),
      danger: true,
      onYes: () => client.send({ type: "delete_room" }),
    });
  return (
    <Button variant="quiet" onClick={ask}>
      {t("host.delete.title")}
    </Button>
  );
}
