import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Opener } from "../ui/Opener.tsx";
import { closeSheet, Sheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { AbsentPeople } from "./AbsentPeople.tsx";
import { OpenClaims } from "./Claims.tsx";
import { DeleteRoomButton } from "./HostActions.tsx";
import { AdmitDisplay, OutsideClaimsSwitch } from "./Lock.tsx";
import { SETTINGS } from "./settings.ts";

interface Props {
  onPerson: (id: PersonId) => void;
  /** Goes above the settings. */
  children?: ComponentChildren;
  /** Goes under them. */
  nameForm: ComponentChildren;
}

export function HostSheet({ onPerson, children, nameForm }: Props): VNode {
  const client = useClient();
  const { details, people, me } = client.room;
  const { settings, absent_host, sitting } = details.value;
  const others = people.value.filter(({ id, online }) => id !== me.value && online);
  const switches = SETTINGS.filter((key) => key !== "everyone_plays" || !sitting?.rounds);
  const isHost = client.room.isHost.value;
  useLayoutEffect(() => (isHost ? undefined : closeSheet()), [isHost]);
  return (
    <Sheet title={t("host.panel")}>
      {absent_host && <p class="aside">{t("host.standingIn")}</p>}
      <OpenClaims />
      {children}
      <div>
        {switches.map((key) => (
          <Switch
            key={key}
            label={t(`host.setting.${key}`)}
            hint={
              key === "quiet" && settings.everyone_plays
                ? t("host.quietOnManyBoards")
                : t(`host.settingHint.${key}`)
            }
            on={settings[key]}
            onChange={(on) => client.send({ type: "settings", [key]: on })}
          />
        ))}
        <OutsideClaimsSwitch />
      </div>
      <AdmitDisplay />
      {nameForm}
      {others.length > 0 && <h3>{t("host.managePeople")}</h3>}
      <ul>
        {others.map(({ id, name }) => (
          <Opener key={id} onClick={() => onPerson(id)}>
            <Avatar id={id} />
            <bdi class="grow">{name}</bdi>
          </Opener>
        ))}
      </ul>
      <AbsentPeople />
      <DeleteRoomButton />
    </Sheet>
  );
}
