import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { seatOf } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { words } from "../words/sheets.ts";

/** What the room lets this person do about another, which is nothing unless they are host. */
export function HostActions({ id }: { id: PersonId }): VNode {
  const client = useClient();
  const { room } = client;
  const { removable, successors } = room.you.value;
  const name = nameOf(room, id);
  const inGame =
    room.person(id)?.game ||
    (room.phase.value === "playing" && seatOf(id, room.table.value) !== null);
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
      {successors?.includes(id) && (
        <Button icon="crown" onClick={handOver}>
          {words.handOver}
        </Button>
      )}
      {removable?.includes(id) && <Button onClick={remove}>{words.remove}</Button>}
    </>
  );
}
