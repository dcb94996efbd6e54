// The people who share this phone, as buttons by which each says that it is their turn with it.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { MOST_PROFILES } from "../../platform/profiles.ts";
import { currentProfile } from "../../platform/saved.ts";
import { ClientContext } from "../../state/context.ts";
import { nameInSentence } from "../../state/names.ts";
import { type PhonePerson, phonePeople, takeOffPhone } from "../../state/visits.ts";
import { Button } from "../../ui/Button.tsx";
import { FACE_PICTURES } from "../../ui/faces.ts";
import { confirmFirst, openSheet, Sheet } from "../../ui/Sheet.tsx";
import type { PrivateLink } from "../../wire/links.ts";
import { t } from "../../words/index.ts";
import { switchTo } from "./switching.ts";

const isAnother = ({ profile }: PhonePerson): boolean => profile !== currentProfile;

/** The door's question, when the phone may be in anyone's hands. */
export function WhoIsPlaying(): VNode {
  const people = phonePeople(useContext(ClientContext)?.code);
  return (
    <div class="phone-people asking">
      <h3>{t("phone.whoIsPlaying")}</h3>
      {people.map((person) => (
        <IAm key={person.profile} person={person} variant="primary" />
      ))}
      <SomeoneElse />
      {people.length > 1 && (
        <Button variant="quiet" onClick={() => openSheet(<TakeOffSheet />)}>
          {t("phone.takeOffTitle")}
        </Button>
      )}
    </div>
  );
}

/** For a screen that is one person's already. `link` is a private link that goes with the choice. */
export function OtherPeople({ link }: { link?: PrivateLink }): VNode | null {
  const client = useContext(ClientContext);
  const people = phonePeople(client?.code);
  const others = people.filter(isAnother);
  // Someone who has given no name yet is new already, and Home has no form to give one in.
  const offersNew = client && others.length < people.length;
  if (others.length === 0 && !offersNew) return null;
  return (
    <div class="phone-people">
      {others.map((person) => (
        <IAm key={person.profile} person={person} link={link} />
      ))}
      {offersNew && <SomeoneElse link={link} />}
    </div>
  );
}

interface IAmProps {
  person: PhonePerson;
  variant?: "primary";
  link?: PrivateLink;
}

function IAm({ person: { profile, name, face }, variant, link }: IAmProps): VNode {
  const client = useContext(ClientContext);
  return (
    <Button variant={variant} onClick={() => switchTo(profile, client, link)}>
      {t("identity.iAm", { name: nameInSentence(name) })}
      {face !== null && <i aria-hidden="true">{FACE_PICTURES[face]}</i>}
    </Button>
  );
}

function SomeoneElse({ link }: { link?: PrivateLink }): VNode {
  const client = useContext(ClientContext);
  const add = (): void =>
    phonePeople().length < MOST_PROFILES
      ? switchTo("someone new", client, link)
      : openSheet(<TakeOffSheet isFull />);
  return <Button onClick={add}>{t("phone.someoneElse")}</Button>;
}

function TakeOffSheet({ isFull }: { isFull?: boolean }): VNode {
  const client = useContext(ClientContext);
  const isAnyonesPage = client?.admission.value.at === "choosing";
  const people = phonePeople(client?.code).filter((one) => isAnyonesPage || isAnother(one));
  const ask = ({ profile, name }: PhonePerson): void =>
    confirmFirst({
      title: t("phone.takeOffTitle"),
      text: t("phone.takeOffText", { name: nameInSentence(name) }),
      yes: t("phone.takeOffYes"),
      danger: true,
      onYes: () => takeOffPhone(profile),
    });
  return (
    <Sheet title={t("phone.takeOffTitle")}>
      {isFull && <p>{t("phone.full", { count: MOST_PROFILES })}</p>}
      <ul>
        {people.map((person) => (
          <li key={person.profile}>
            <div class="person">
              <bdi class="grow">{person.name}</bdi>
              <Button onClick={() => ask(person)}>{t("phone.takeOff")}</Button>
            </div>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
