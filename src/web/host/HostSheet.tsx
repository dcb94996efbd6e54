import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { PersonId, Settings } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

interface Props {
  onPerson: (id: PersonId) => void;
  /** Goes above the settings. */
  children?: ComponentChildren;
}

export function HostSheet({ onPerson, children }: Props): VNode {
  const client = useClient();
  const { details, people, me } = client.room;
  const { settings, absent_host } = details.value;
  const others = people.value.filter(({ id, removed }) => id !== me.value && !removed);
  return (
    <Sheet title={t.hostPanel}>
      {absent_host && <p class="aside">{words.standingIn}</p>}
      {children}
      <div>
        {(Object.keys(t.setting) as (keyof Settings)[]).map((key) => (
          <Switch
            key={key}
            label={t.setting[key]}
            hint={words.settingHint[key]}
            on={settings[key]}
            onChange={(on) => client.send({ type: "settings", [key]: on })}
          />
        ))}
      </div>
      {others.length > 0 && <h3>{words.managePeople}</h3>}
      <ul>
        {others.map(({ id, name, online }) => (
          <li key={id} class={online ? "" : "away"}>
            <button type="button" class="person" onClick={() => onPerson(id)}>
              <Avatar id={id} />
              <bdi class="grow">{name}</bdi>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
