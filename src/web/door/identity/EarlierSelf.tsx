// Asking to be an earlier person. A notice offers it once, and that person's sheet always does.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readSaved, writeSaved } from "../../platform/saved.ts";
import { useClient, useRoom } from "../../state/context.ts";
import { nameInSentence, readAlike } from "../../state/names.ts";
import { Button, CloseButton } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { openSheet, Sheet } from "../../ui/Sheet.tsx";
import type { OwnClaim, PersonId, Refusal } from "../../wire/types.ts";
import { t } from "../../words/index.ts";

const CLOSED_REMEMBERED = 20;

export const whatAClaimWaitsFor = (claim: OwnClaim | null | undefined): string =>
  !claim || claim.asked ? t("identity.claimWaiting") : t("identity.claimAwaitsHost");

/** A request can wait for days and a namesake can stay for good, so a closed notice stays closed. */
function useClosed(): [(notice: string) => boolean, (notice: string) => void] {
  const { code } = useClient();
  const closed = useSignal(readSaved<string[]>("closed-notices") ?? []);
  const close = (notice: string): void => {
    closed.value = [`${code} ${notice}`, ...closed.value].slice(0, CLOSED_REMEMBERED);
    writeSaved("closed-notices", closed.value);
  };
  return [(notice) => closed.value.includes(`${code} ${notice}`), close];
}

export function EarlierSelfNotice(): VNode | null {
  const client = useClient();
  const { room } = client;
  const { claim, namesakes, namesakes_elsewhere } = room.you.value;
  const [isClosed, close] = useClosed();

  if (claim) {
    const notice = `claim ${claim.id}`;
    if (isClosed(notice)) return null;
    return (
      <Notice key={notice} text={whatAClaimWaitsFor(claim)}>
        <StopAsking />
        <CloseButton onClick={() => close(notice)} />
      </Notice>
    );
  }
  const absent = room.person(namesakes?.find((id) => !isClosed(`absent ${id}`)) ?? null);
  if (absent) {
    const { id, name, points } = absent;
    const notice = `absent ${id}`;
    const ask = (): unknown => client.send({ type: "claim", person: id }) && close(notice);
    return (
      <Notice key={notice} text={t("identity.areYou", { name: nameInSentence(name), points })}>
        <Button onClick={ask}>{t("identity.thatIsMe")}</Button>
        <Button onClick={() => close(notice)}>{t("common.notSo")}</Button>
      </Notice>
    );
  }
  const elsewhere = namesakes_elsewhere?.find((id) => !isClosed(`elsewhere ${id}`));
  if (!elsewhere) return null;
  const notice = `elsewhere ${elsewhere}`;
  const name = nameInSentence(room.person(room.me.value)?.name ?? "");
  return (
    <Notice key={notice} text={t("identity.hasNamesake", { name })}>
      <Button onClick={() => openBeenHere([elsewhere])}>{t("identity.thatIsMe")}</Button>
      <Button onClick={() => close(notice)}>{t("common.notSo")}</Button>
    </Notice>
  );
}

function StopAsking(): VNode {
  const client = useClient();
  const stop = (): unknown => client.send({ type: "cancel_claim" });
  return <Button onClick={stop}>{t("identity.stopAsking")}</Button>;
}

/** The menu's way back to a question that was closed. */
export function BeenHereButton(): VNode | null {
  const { claim, namesakes = [], namesakes_elsewhere = [] } = useRoom().you.value;
  const people = claim ? [claim.person] : [...namesakes, ...namesakes_elsewhere];
  if (people.length === 0) return null;
  return <Button onClick={() => openBeenHere(people)}>{t("identity.beenHere")}</Button>;
}

function openBeenHere(people: PersonId[]): void {
  openSheet(
    <Sheet title={t("identity.beenHere")}>
      {people.map((id) => (
        <AskToBe key={id} id={id} />
      ))}
    </Sheet>,
  );
}

/** The request to be one person, from the offer to the answer. */
export function AskToBe({ id }: { id: PersonId }): VNode | null {
  const client = useClient();
  const { room } = client;
  const { claim } = room.you.value;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const isAsked = claim?.person === id;
  useEffect(
    () =>
      client.on("refused", ({ reason }) => {
        if (reason === "claim_denied" || reason === "claim_lapsed") setRefusal(reason);
      }),
    [client],
  );
  const [person, self] = [room.person(id), room.person(room.me.value)];
  const name = nameInSentence(person?.name ?? "");

  if (isAsked) {
    return (
      <>
        <p role="status">
          <b>{whatAClaimWaitsFor(claim)}</b>
        </p>
        <p class="aside">{t("identity.linkIsQuicker")}</p>
        <StopAsking />
      </>
    );
  }
  if (!person || !self || person.removed) return null;
  const isNamesake = readAlike(person.name, self.name);
  if (!person.claimable) {
    return isNamesake && id < self.id ? <p>{t("identity.needsLink", { name })}</p> : null;
  }
  // The room would refuse someone who has finished a game any name but their own.
  if (self.games && !isNamesake) return null;
  const ask = (): void => {
    setRefusal(null);
    client.send({ type: "claim", person: id }, setRefusal);
  };
  return (
    <>
      <p>
        {t("identity.claimHint", { name, points: person.points })}{" "}
        {self.points > 0 && t("identity.claimAdds", { added: self.points, name })}
      </p>
      <Button onClick={ask}>{t("identity.thatIsMe")}</Button>
      {refusal && (
        <p class="problem" role="alert">
          {t(`refusal.${refusal}`)}
        </p>
      )}
    </>
  );
}
