// What the room asks or tells a person about who is who. Only the first of these shows.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { onChange } from "../../platform/changes.ts";
import { useClient } from "../../state/context.ts";
import { nameInSentence, nameOf } from "../../state/names.ts";
import type { RoomState } from "../../state/room.ts";
import { Button, CloseButton } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { closeSheet, confirmFirst } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { PersonId } from "../../wire/types.ts";
import { t } from "../../words/index.ts";
import { OtherPeople } from "../phone/PhonePeople.tsx";
import { EarlierSelfNotice } from "./EarlierSelf.tsx";
import { openSpareKey } from "./OtherPhoneButton.tsx";
import { askToPutOut, hasPutOut } from "./putting-out.ts";

export function IdentityNotices({ onHostPanel }: { onHostPanel: () => void }): VNode {
  const client = useClient();
  const link = client.privateLink.value;
  useEffect(() => {
    if (!link) return;
    const me = client.room.me.value;
    confirmFirst({
      title: t("identity.mergeTitle"),
      text: t("identity.mergeText", {
        name: nameOf(client.room, me),
        points: client.room.person(me)?.points ?? 0,
      }),
      choices: <OtherPeople link={link} />,
      yes: t("identity.mergeYes"),
      onYes: () => client.enter({ pass: link.pass }),
    });
    client.privateLink.value = null;
  }, [link]);
  useEffect(() => onChange(client.room.me, (id) => welcomeBack(client.room, id)), [client]);
  return (
    <>
      <NewBrowser />
      <AfterPuttingOut onHostPanel={onHostPanel} />
      <EarlierSelfNotice />
    </>
  );
}

/** The sheet that asked is closed, since the earlier person may be in a game. */
function welcomeBack(room: RoomState, id: PersonId): void {
  closeSheet();
  const name = room.person(id)?.name;
  if (name) toast(t("identity.claimApproved", { name: nameInSentence(name) }));
}

function NewBrowser(): VNode | null {
  const client = useClient();
  const browser = client.room.you.value.browsers?.find(({ is_new }) => is_new);
  if (!browser) return null;
  const { id, approved_by } = browser;
  const text = approved_by
    ? t("identity.newApproved", { name: nameInSentence(approved_by) })
    : t("identity.newByLink");
  return (
    <Notice key={id} text={text}>
      <Button onClick={() => client.send({ type: "keep_browsers" })}>
        {t("identity.itIsMine")}
      </Button>
      <Button onClick={() => askToPutOut(client, id)}>{t("identity.putOut")}</Button>
    </Notice>
  );
}

/** Whoever had that browser had a host's powers too, so the way to undo their work is offered. */
function AfterPuttingOut({ onHostPanel }: { onHostPanel: () => void }): VNode | null {
  const client = useClient();
  const { isHost, you } = client.room;
  if (!hasPutOut.value || !(isHost.value || you.value.may_take_host)) return null;
  const done = (): void => {
    hasPutOut.value = false;
  };
  const check = (): void => {
    done();
    onHostPanel();
  };
  return (
    <Notice
      key={isHost.value}
      text={isHost.value ? t("identity.checkChanges") : t("identity.notHostAnyMore")}
    >
      {isHost.value ? (
        <Button onClick={check}>{t("identity.check")}</Button>
      ) : (
        <Button onClick={() => client.send({ type: "take_host" })}>{t("host.takeHost")}</Button>
      )}
      <CloseButton onClick={done} />
    </Notice>
  );
}

/** Waits for a moment at which this person has no game to watch and no clock running. */
export function SpareKeyOffer(): VNode | null {
  const client = useClient();
  const { you, showsPlay, table } = client.room;
  if (!you.value.offered_spare_key || showsPlay.value || table.value.ms_left !== null) return null;
  return (
    <Notice text={t("identity.spareKeyOffer")}>
      <Button onClick={openSpareKey}>{t("identity.spareKey")}</Button>
      <Button onClick={() => client.send({ type: "decline_spare_key" })}>{t("common.no")}</Button>
    </Notice>
  );
}
