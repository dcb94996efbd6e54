// Getting a place back from another browser: the offer, the wait, and the question for approvers.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { useStore } from "../lib/store.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import type { PersonId, PersonView } from "../wire/types.ts";
import type { RoomClient } from "./client.ts";
import { act, useClient, useRoom } from "./context.ts";
import { inSentence } from "./names.ts";

export function ClaimPrompt(): VNode | null {
  const client = useClient();
  const { claims } = useRoom();
  const [asked, setAsked] = useState<PersonId | null>(null);
  const [dismissed, setDismissed] = useState<string[]>([]);
  useEffect(() => client.on("claim_waiting", ({ person }) => setAsked(person)), [client]);
  // Nothing can be answered, and the banner that says why is under this.
  if (useStore(client.line.status) !== "up") return null;
  const dismiss = (key: string): void => setDismissed([...dismissed, key]);

  const own = claims.find(({ person }) => person === asked);
  if (own) {
    return prompt(
      "waiting",
      own.person,
      own.approvers.length ? t.claimWaiting : t.claimNoApprover,
      [
        <Button key="cancel" onClick={() => act(client, { type: "cancel_claim" })}>
          {t.notNow}
        </Button>,
      ],
    );
  }

  const claim = claims.find(
    ({ id, approvers }) => approvers.includes(client.me) && !dismissed.includes(`claim ${id}`),
  );
  if (claim) {
    const key = `claim ${claim.id}`;
    const answer = (approve: boolean) => () =>
      act(client, { type: "answer_claim", claim: claim.id, approve });
    const earlier = inSentence(client.person(claim.person)?.name ?? "");
    return prompt(key, claim.person, t.claimQuestion(inSentence(claim.name), earlier), [
      <Button key="yes" look="primary" onClick={answer(true)}>
        {t.claimApprove}
      </Button>,
      <Button key="no" onClick={answer(false)}>
        {t.no}
      </Button>,
      <Button key="pass" look="quiet" icon="close" label={t.close} onClick={() => dismiss(key)} />,
    ]);
  }

  const namesake = earlierNamesakes(client).find(({ id }) => !dismissed.includes(`person ${id}`));
  if (!namesake) return null;
  const key = `person ${namesake.id}`;
  const ask = (): unknown => act(client, { type: "claim", person: namesake.id }) && dismiss(key);
  return prompt(key, namesake.id, t.areYou(inSentence(namesake.name), namesake.points), [
    <Button key="yes" look="primary" onClick={ask}>
      {t.thatIsMe}
    </Button>,
    <Button key="no" onClick={() => dismiss(key)}>
      {t.no}
    </Button>,
  ]);
}

/** Absent people with this newcomer's name, who may well be the same person. */
function earlierNamesakes(client: RoomClient): PersonView[] {
  const me = client.person(client.me);
  if (!me || me.games > 0 || client.colourOf(me.id)) return [];
  // As `Name::reads_like` does for someone who is kept outside.
  const fold = (name: string): string => name.toLowerCase().replaceAll(" ", "");
  return client.room.value.people.filter(
    ({ id, name, online, removed }) =>
      id < me.id && !online && !removed && fold(name) === fold(me.name),
  );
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
