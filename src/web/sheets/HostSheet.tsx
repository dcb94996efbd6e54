import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { act, useClient, useRoom } from "../room/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Switch } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import type { Settings } from "../wire/types.ts";
import { PersonSheet } from "./PersonSheet.tsx";

export function HostSheet(): VNode {
  const client = useClient();
  const { settings, people, absent_host } = useRoom();
  const others = people.filter(({ id, removed }) => id !== client.me && !removed);
  return (
    <Sheet title={t.hostPanel}>
      {absent_host && <p class="aside">{t.standingIn}</p>}
      <div>
        {(Object.keys(t.setting) as (keyof Settings)[]).map((key) => (
          <Switch
            key={key}
            label={t.setting[key]}
            hint={t.settingHint[key]}
            on={settings[key]}
            onChange={(on) => act(client, { type: "settings", [key]: on })}
          />
        ))}
      </div>
      {others.length > 0 && <h3>{t.managePeople}</h3>}
      <ul>
        {others.map(({ id, name, online }) => (
          <li key={id} class={online ? "" : "away"}>
            <button
              type="button"
              class="person"
              onClick={() => openSheet(() => <PersonSheet id={id} />)}
            >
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
