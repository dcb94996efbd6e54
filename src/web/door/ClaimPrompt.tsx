// Getting a place back from another browser: the offer, the wait, and the question for approvers.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { nameInSentence } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";

export function ClaimPrompt(): VNode | null {
  const client = useClient();
  const { room } = client;
  const { claims } = room.details.value;
  const [asked, setAsked] = useState<PersonId | null>(null);
  const [dismissed, setDismissed] = useState<string[]>([]);
  useEffect(() => client.on("claim_waiting", ({ person }) => setAsked(person)), [client]);
  // Offline, no answer could be sent, and the prompt would cover the banner that says so.
  if (client.line.status.value !== "up") return null;
  const dismiss = (key: string): void => setDismissed([...dismissed, key]);

  const own = claims.find(({ person }) => person === asked);
  if (own) {
    return prompt(
      "waiting",
      own.person,
      own.approvers.length ? t.claimWaiting : t.claimNoApprover,
      [
        <Button key="cancel" onClick={() => client.send({ type: "cancel_claim" })}>
          {t.notNow}
        </Button>,
      ],
    );
  }

  const claim = claims.find(
    ({ id, approvers }) => approvers.includes(room.me.value) && !dismissed.includes(`claim ${id}`),
  );
  if (claim) {
    const key = `claim ${claim.id}`;
    const answer = (approve: boolean) => () =>
      client.send({ type: "answer_claim", claim: claim.id, approve });
    const earlier = nameInSentence(room.person(claim.person)?.name ?? "");
    return prompt(key, claim.person, t.claimQuestion(nameInSentence(claim.name), earlier), [
      <Button key="yes" variant="primary" onClick={answer(true)}>
        {t.claimApprove}
      </Button>,
      <Button key="no" onClick={answer(false)}>
        {t.no}
      </Button>,
      <Button
        key="pass"
        variant="quiet"
        icon="close"
        label={t.close}
        onClick={() => dismiss(key)}
      />,
    ]);
  }

  const namesake = room.person(
    room.you.value.namesakes?.find((id) => !dismissed.includes(`person ${id}`)) ?? null,
  );
  if (!namesake) return null;
  const key = `person ${namesake.id}`;
  const ask = (): unknown => client.send({ type: "claim", person: namesake.id }) && dismiss(key);
  return prompt(key, namesake.id, t.areYou(nameInSentence(namesake.name), namesake.points), [
    <Button key="yes" variant="primary" onClick={ask}>
      {t.thatIsMe}
    </Button>,
    <Button key="no" onClick={() => dismiss(key)}>
      {t.no}
    </Button>,
  ]);
}

function prompt(key: string, about: PersonId, text: string, buttons: VNode[]): VNode {
  return (
    <section key={key} class="prompt" aria-label={t.claimTitle}>
      <p role="alert">
        <Avatar id={about} /> <span>{text}</span>
      </p>
      <div class="row">{buttons}</div>
    </section>
  );
}
