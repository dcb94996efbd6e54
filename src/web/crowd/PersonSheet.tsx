import type { ComponentChildren, VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { FaceChoice } from "./FaceChoice.tsx";
import { RenameForm } from "./RenameForm.tsx";

interface Props {
  id: PersonId;
  rivalry: ComponentChildren;
  voiceActions: ComponentChildren;
  /** The request to be this person. */
  claim: ComponentChildren;
  hostActions: ComponentChildren;
}

export function PersonSheet({ id, rivalry, voiceActions, claim, hostActions }: Props): VNode {
  const room = useRoom();
  const person = room.person(id);
  return (
    <Sheet title={nameOf(room, id)}>
      {person && (
        <>
          <p class="person">
            <Avatar id={id} />
            <span class="grow">
              <bdi>{person.name}</bdi>
              <small>
                {person.points} {t("crowd.points", { count: person.points })} ·{" "}
                {t("crowd.record", { wins: person.wins, games: person.games })}
              </small>
            </span>
          </p>
          {claim}
          {id === room.me.value && (
            <>
              <RenameForm />
              <FaceChoice />
            </>
          )}
          {rivalry}
          {voiceActions}
          {hostActions}
        </>
      )}
    </Sheet>
  );
}
