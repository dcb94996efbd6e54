// Removing, in one step, everyone who first came after a chosen person.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useClient, useRoom } from "../state/context.ts";
import { nameInSentence } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { faceOf } from "../ui/faces.ts";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet.tsx";
import type { PersonView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { hasTurnedSomeoneAway } from "./Lock.tsx";
import { type Remembered, useRemembered } from "./remembered.ts";

const NAMES_SHOWN = 6;

/** A room numbers its people in the order in which they first came. */
function inOrderOfComing(room: RoomState, remembered: Remembered | null): PersonView[] {
  const everyone = [...(remembered?.people ?? []), ...room.people.value];
  const byId = new Map(everyone.map((person) => [person.id, person]));
  return [...byId.values()].filter(({ removed }) => !removed).sort((a, b) => a.id - b.id);
}

function removableOf(room: RoomState, remembered: Remembered | null): PersonView[] {
  const ids = new Set([...(room.you.value.removable ?? []), ...(remembered?.removable ?? [])]);
  return inOrderOfComing(room, remembered).filter(({ id }) => ids.has(id));
}

export function RemoveLatecomersButton({ remembered }: { remembered: Remembered }): VNode | null {
  const room = useRoom();
  if (!room.isRealHost.value || removableOf(room, remembered).length < 2) return null;
  return <Button onClick={() => openSheet(<RemoveLatecomers />)}>{t("host.after.title")}</Button>;
}

function RemoveLatecomers(): VNode {
  const client = useClient();
  const [remembered] = useRemembered();
  const [last, setLast] = useState(0);
  const people = inOrderOfComing(client.room, remembered);
  const going = removableOf(client.room, remembered).filter(({ id }) => last && id > last);
  const names = going.slice(0, NAMES_SHOWN).map(({ name }) => nameInSentence(name));
  const remove = (): void => {
    if (!client.send({ type: "remove_after", person: last })) return;
    hasTurnedSomeoneAway.value = true;
    closeSheet();
  };
  return (
    <Sheet place="question" title={t("host.after.title")}>
      <label class="person-choice">
        {t("host.after.lastToStay")}
        <select value={last} onChange={({ currentTarget }) => setLast(Number(currentTarget.value))}>
          <option value={0}>{t("host.after.choose")}</option>
          {people.slice(0, -1).map(({ id, name }) => (
            <option key={id} value={id}>
              {faceOf(id)} {name}
            </option>
          ))}
        </select>
      </label>
      {going.length > 0 && (
        <p role="status">
          {t("host.after.text", {
            names:
              names.join(", ") +
              (going.length > NAMES_SHOWN ? ` +${going.length - NAMES_SHOWN}` : ""),
          })}
        </p>
      )}
      {!client.room.details.value.settings.locked && <p class="aside">{t("host.after.lockToo")}</p>}
      <div class="row">
        <Button onClick={closeSheet}>{t("common.notNow")}</Button>
        <Button variant="danger" disabled={!remembered || going.length === 0} onClick={remove}>
          {t("host.after.yes", { count: going.length })}
        </Button>
      </div>
    </Sheet>
  );
}
