import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { seatOf } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { words } from "../words/sheets.ts";

/** What the host can do about one person. */
export function HostActions({ id }: { id: PersonId }): VNode | null {
  const client = useClient();
  const { room } = client;
  if (!room.isHost.value || id === room.me.value) return null;
  const { absent_host } = room.details.value;
  const online = room.person(id)?.online;
  const name = nameOf(room, id);
  const inGame = room.phase.value === "playing" && seatOf(id, room.table.value) !== null;
  const handOver = (): void =>
    confirmFirst({
      title: words.handOver,
      text: words.handOverText(name),
      yes: words.handOverYes,
      onYes: () => client.send({ type: "hand_over", person: id }),
    });
  const remove = (): void =>
    confirmFirst({
      title: words.remove,
      text: `${words.removeText(name)} ${inGame ? words.removeVoids : ""}`,
      yes: words.removeYes,
      danger: true,
      onYes: () => client.send({ type: "remove", person: id }),
    });
  return (
    <>
      {online && !absent_host && (
        <Button icon="crown" onClick={handOver}>
          {words.handOver}
        </Button>
      )}
      {id !== absent_host && !(inGame && room.isPlaying.value) && (
        <Button onClick={remove}>{words.remove}</Button>
      )}
    </>
  );
}
