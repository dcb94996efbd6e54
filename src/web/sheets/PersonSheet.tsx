import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { act, useClient, useRoom, useTable } from "../room/context.ts";
import { nameOf } from "../room/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst, Sheet } from "../ui/Sheet.tsx";
import { VoiceActions } from "../voice/entry.tsx";
import type { PersonId, PersonView } from "../wire/types.ts";
import { RenameForm } from "./RenameForm.tsx";

export function PersonSheet({ id }: { id: PersonId }): VNode {
  const client = useClient();
  useRoom();
  useTable();
  const person = client.person(id);
  const claim = (): unknown => act(client, { type: "claim", person: id }) && closeSheet();
  return (
    <Sheet title={nameOf(client, id)}>
      {person && (
        <>
          <p class="person">
            <Avatar id={id} />
            <span class="grow">
              <bdi>{person.name}</bdi>
              <small>
                {person.points} {t.points} · {t.record(person.wins, person.games)}
              </small>
            </span>
          </p>
          {id === client.me && <RenameForm />}
          <VoiceActions id={id} />
          {!person.online && !client.colourOf(client.me) && (
            <>
              <p class="aside">{t.claimHint}</p>
              <Button onClick={claim}>{t.thatIsMe}</Button>
            </>
          )}
          {client.isHost && id !== client.me && <HostActions person={person} />}
        </>
      )}
    </Sheet>
  );
}

function HostActions({ person: { id, online } }: { person: PersonView }): VNode {
  const client = useClient();
  const { absent_host } = client.room.value;
  const name = nameOf(client, id);
  const inGame = client.table.value.phase === "playing" && client.colourOf(id) !== null;
  const handOver = (): void =>
    confirmFirst({
      title: t.handOver,
      text: t.handOverText(name),
      yes: t.handOverYes,
      onYes: () => act(client, { type: "hand_over", person: id }),
    });
  const remove = (): void =>
    confirmFirst({
      title: t.remove,
      text: `${t.removeText(name)} ${inGame ? t.removeVoids : ""}`,
      yes: t.removeYes,
      danger: true,
      onYes: () => act(client, { type: "remove", person: id }),
    });
  return (
    <>
      {online && !absent_host && (
        <Button icon="crown" onClick={handOver}>
          {t.handOver}
        </Button>
      )}
      {id !== absent_host && !(inGame && client.isPlaying) && (
        <Button onClick={remove}>{t.remove}</Button>
      )}
    </>
  );
}
