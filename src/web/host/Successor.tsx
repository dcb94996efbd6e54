// Handing the role over on the way out.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { onChange, stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { useRoom } from "../state/context.ts";
import { faceOf } from "../ui/faces.ts";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import "./host.css";

/** Draws nothing unless there is someone to hand over to. `chosen` is 0 for staying host. */
export function SuccessorChoice({ chosen }: { chosen: Signal<PersonId> }): VNode | null {
  const room = useRoom();
  const { successors } = room.you.value;
  if (!successors?.length) return null;
  const choose = ({ currentTarget }: Event): void => {
    chosen.value = Number((currentTarget as HTMLSelectElement).value);
  };
  return (
    <label class="person-choice">
      {t("host.nextHost")}
      <select value={chosen.value} onChange={choose}>
        <option value={0}>{t("host.stayHost")}</option>
        {successors.map((id) => (
          <option key={id} value={id}>
            {faceOf(id)} {room.person(id)?.name}
          </option>
        ))}
      </select>
    </label>
  );
}

/**
 * Goes on only once the role has passed, so that a host who is refused is still there to hear it.
 */
export function handOverThen(client: RoomClient, person: PersonId, next: () => void): void {
  if (!client.send({ type: "hand_over", person }, () => stopWaiting())) return;
  const stopWaiting = stopAll(
    onChange(client.line.status, () => stopWaiting()),
    onChange(client.room.isHost, () => {
      stopWaiting();
      next();
    }),
  );
}
