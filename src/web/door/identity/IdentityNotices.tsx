// What the room asks or tells a person about who is who. Only the first of these shows.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../state/context.ts";
import { nameInSentence, nameOf } from "../../state/names.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { confirmFirst } from "../../ui/Sheet.tsx";
import { t } from "../../words/index.ts";
import { whatAClaimWaitsFor } from "../Door.tsx";
import { OtherPeople } from "../phone/PhonePeople.tsx";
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
  return (
    <>
      <NewBrowser />
      <AfterPuttingOut onHostPanel={onHostPanel} />
      <ClaimToAnswer />
      <OwnClaim />
      <Namesake />
    </>
  );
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
      <Button variant="quiet" icon="close" label={t("common.close")} onClick={done} />
    </Notice>
  );
}

/** Returns the first of these that has not been waved away, and the way to wave it away. */
function useFirstNotDismissed(ids: number[] = []): [number | undefined, () => void] {
  const [dismissed, setDismissed] = useState<unknown[]>([]);
  const id = ids.find((one) => !dismissed.includes(one));
  return [id, () => setDismissed([...dismissed, id])];
}

function ClaimToAnswer(): VNode | null {
  const client = useClient();
  const { room } = client;
  const mine = room.details.value.claims.filter((one) => one.approvers.includes(room.me.value));
  const [id, dismiss] = useFirstNotDismissed(mine.map((one) => one.id));
  const claim = mine.find((one) => one.id === id);
  if (!claim) return null;
  const answer = (approve: boolean) => () =>
    client.send({ type: "answer_claim", claim: claim.id, approve });
  const earlier = nameOf(room, claim.person);
  const isNamesake = claim.name.toLowerCase() === room.person(claim.person)?.name.toLowerCase();
  const text = isNamesake
    ? t("identity.isItThem", { name: earlier })
    : t("identity.isAskerThem", { asker: nameInSentence(claim.name), earlier });
  return (
    <Notice key={id} text={text}>
      <Button onClick={answer(true)}>{t("identity.claimApprove")}</Button>
      <Button onClick={answer(false)}>{t("common.no")}</Button>
      <Button variant="quiet" icon="close" label={t("common.close")} onClick={dismiss} />
    </Notice>
  );
}

function OwnClaim(): VNode | null {
  const client = useClient();
  const { claim } = client.room.you.value;
  if (!claim) return null;
  return (
    <Notice key={claim.id} text={whatAClaimWaitsFor(claim)}>
      <Button onClick={() => client.send({ type: "cancel_claim" })}>
        {t("identity.stopAsking")}
      </Button>
    </Notice>
  );
}

function Namesake(): VNode | null {
  const client = useClient();
  const { room } = client;
  const [id, dismiss] = useFirstNotDismissed(room.you.value.namesakes);
  const namesake = room.person(id ?? null);
  if (!namesake || room.you.value.claim) return null;
  const ask = (): unknown => client.send({ type: "claim", person: namesake.id }) && dismiss();
  return (
    <Notice
      key={id}
      text={t("identity.areYou", { name: nameInSentence(namesake.name), points: namesake.points })}
    >
      <Button onClick={ask}>{t("identity.thatIsMe")}</Button>
      <Button onClick={dismiss}>{t("common.no")}</Button>
    </Notice>
  );
}
