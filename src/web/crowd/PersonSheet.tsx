import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { FaceChoice } from "./FaceChoice.tsx";
import { RenameForm } from "./RenameForm.tsx";

interface Props {
  id: PersonId;
  voiceActions: ComponentChildren;
  hostActions: ComponentChildren;
}

export function PersonSheet({ id, voiceActions, hostActions }: Props): VNode {
  const client = useClient();
  const { room } = client;
  const person = room.person(id);
  const claim = (): unknown => client.send({ type: "claim", person: id }) && closeSheet();
  return (
    <Sheet title={nameOf(room, id)}>
      {person && (
        <>
          <p class="person">
            <Avatar id={id} />
            <span class="grow">
              <bdi>{person.name}</bdi>
              <small>
                {person.points} {t("crowd.points")} ·{" "}
                {t("crowd.record", { wins: person.wins, games: person.games })}
              </small>
            </span>
          </p>
          {id === room.me.value && (
            <>
              <RenameForm />
              <FaceChoice />
            </>
          )}
          {voiceActions}
          {person.claimable && (
            <>
              <p class="aside">{t("identity.claimHint")}</p>
              <Button onClick={claim}>{t("identity.thatIsMe")}</Button>
            </>
          )}
          {hostActions}
        </>
      )}
    </Sheet>
  );
}
