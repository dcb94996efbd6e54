// Requests to be an earlier person, as the host is asked them: in a notice, and in the panel.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { RoomClient } from "../state/client.ts";
import { useClient } from "../state/context.ts";
import { nameInSentence, nameOf, readAlike } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { Button, CloseButton } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { toast } from "../ui/Toast.tsx";
import type { ClaimView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { hasTurnedSomeoneAway } from "./Lock.tsx";

const claimsToAnswer = ({ details, me }: RoomState): ClaimView[] =>
  details.value.claims.filter(({ approvers }) => approvers.includes(me.value));

function questionOf(room: RoomState, claim: ClaimView): string {
  const person = room.person(claim.person);
  const earlier = nameInSentence(person?.name ?? claim.name);
  const asker = claim.asker ? nameOf(room, claim.asker) : nameInSentence(claim.name);
  const isNamesake = readAlike(claim.name, person?.name ?? "");
  const who = isNamesake
    ? t("host.claim.isItThem", { earlier })
    : t("host.claim.isAskerThem", { asker, earlier });
  const points = person?.points ?? 0;
  const added = room.person(claim.asker ?? null)?.points;
  const outcome = added
    ? t("host.claim.adds", { added, earlier, points })
    : t("host.claim.gives", { points });
  return `${who} ${outcome}`;
}

function answer(client: RoomClient, claim: ClaimView, approve: boolean): void {
  const isSent = client.send({ type: "answer_claim", claim: claim.id, approve });
  if (isSent && !approve) hasTurnedSomeoneAway.value = true;
}

function Answers({ claim }: { claim: ClaimView }): VNode {
  const client = useClient();
  return (
    <>
      <Button onClick={() => answer(client, claim, true)}>{t("host.claim.approve")}</Button>
      <Button onClick={() => answer(client, claim, false)}>{t("common.notSo")}</Button>
    </>
  );
}

export function ClaimNotice(): VNode | null {
  const { room } = useClient();
  const closed = useSignal<number[]>([]);
  const open = claimsToAnswer(room);
  const claim = open.find(({ id }) => !closed.value.includes(id));
  if (!claim) return null;
  const close = (): void => {
    closed.value = open.map(({ id }) => id);
    toast(t("host.claim.waitsInPanel"));
  };
  return (
    <Notice key={claim.id} text={questionOf(room, claim)}>
      <Answers claim={claim} />
      <CloseButton onClick={close} />
    </Notice>
  );
}

export function OpenClaims(): VNode | null {
  const { room } = useClient();
  const claims = claimsToAnswer(room);
  if (claims.length === 0) return null;
  return (
    <section class="open-claims" aria-label={t("host.claim.waiting")}>
      <h3>{t("host.claim.waiting")}</h3>
      {claims.map((claim) => (
        <div key={claim.id} class="card">
          <p>{questionOf(room, claim)}</p>
          <div class="row">
            <Answers claim={claim} />
          </div>
        </div>
      ))}
    </section>
  );
}
