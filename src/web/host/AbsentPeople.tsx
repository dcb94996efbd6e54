// Everyone whom the room remembers and who is not in it, some of whom no other list shows.

import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { nameInSentence } from "../state/names.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import type { PersonView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { askToRemove } from "./HostActions.tsx";
import { RemoveLatecomersButton } from "./RemoveLatecomers.tsx";
import { useRemembered } from "./remembered.ts";

export function AbsentPeople(): VNode | null {
  const client = useClient();
  const [remembered, askAgain] = useRemembered();
  if (!remembered) return null;
  const { people, removable, restorable } = remembered;

  const restore = ({ id }: PersonView): VNode | false =>
    restorable.includes(id) && (
      <Button onClick={() => client.send({ type: "restore", person: id }) && askAgain()}>
        {t("host.restore")}
      </Button>
    );
  const remove = ({ id, name }: PersonView): VNode | false =>
    removable.includes(id) && (
      <Button onClick={() => askToRemove(client, id, nameInSentence(name))}>
        {t("host.removeAbsent")}
      </Button>
    );
  return (
    <>
      <RemoveLatecomersButton remembered={remembered} />
      <List
        title={t("host.removed")}
        people={people.filter((one) => one.removed)}
        action={restore}
      />
      <List
        title={t("host.absent")}
        people={people.filter((one) => !one.removed)}
        action={remove}
      />
    </>
  );
}

interface ListProps {
  title: string;
  people: PersonView[];
  action: (person: PersonView) => VNode | false;
}

function List({ title, people, action }: ListProps): VNode | null {
  if (people.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {people.map((person) => (
          <li key={person.id}>
            <div class="person">
              <Avatar id={person.id} />
              <span class="grow">
                <bdi>{person.name}</bdi>
                <small>
                  {person.points} {t("crowd.points", { count: person.points })}
                </small>
              </span>
              {action(person)}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
