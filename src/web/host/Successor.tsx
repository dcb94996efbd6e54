// Handing the role over on the way out.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { onChange, stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { useRoom } from "../state/context.ts";
import { faceOf } from "../ui/faces.ts";
import type { PersonId } from "../wire/types.ts";
import { words } from "../words/people.ts";
import "./host.css";

/** Nothing, unless there is someone to hand over to. No person has the number 0. */
export function SuccessorChoice({ chosen }: { chosen: Signal<PersonId> }): VNode | null {
  const room = useRoom();
  const { successors } = room.you.value;
  if (!successors?.length) return null;
  const choose = ({ currentTarget }: Event): void => {
    chosen.value = Number((currentTarget as HTMLSelectElement).value);
  };
  return (
    <label class="successor">
      {words.nextHost}
      <select value={chosen.value} onChange={choose}>
        <option value={0}>{words.stayHost}</option>
        {successors.map((id) => (
          <option key={id} value={id}>
            {faceOf(id)} {room.person(id)?.name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Goes on only once the role has passed, so that a host who is refused is still there to hear it. */
export function handOverThen(client: RoomClient, person: PersonId, next: () => void): void {
  if (!client.send({ type: "hand_over", person })) return;
  const stopWaiting = stopAll(
    client.onRefusalOf(["hand_over"], () => stopWaiting()),
    onChange(client.line.status, () => stopWaiting()),
    onChange(client.room.isHost, () => {
      stopWaiting();
      next();
    }),
  );
}
