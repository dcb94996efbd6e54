// What a host lets through the lock: requests to be an earlier person, and a big screen.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button, CloseButton } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Switch } from "../ui/Switch.tsx";
import { t } from "../words/index.ts";

/** This page has said no to a request or removed someone, and has not yet been made the offer. */
export const hasTurnedSomeoneAway = signal(false);

export function RefuseOutsideOffer(): VNode | null {
  const client = useClient();
  const { details, isRealHost } = client.room;
  const { settings, refuses_outside_claims } = details.value;
  const mayRefuse = isRealHost.value && settings.locked && !refuses_outside_claims;
  if (!hasTurnedSomeoneAway.value || !mayRefuse) return null;
  const done = (): void => {
    hasTurnedSomeoneAway.value = false;
  };
  return (
    <Notice text={t("host.outside.offer")}>
      <Button onClick={() => client.send({ type: "outside_claims", allow: false }) && done()}>
        {t("host.outside.refuse")}
      </Button>
      <CloseButton onClick={done} />
    </Notice>
  );
}

export function OutsideClaimsSwitch(): VNode | null {
  const client = useClient();
  const { settings, refuses_outside_claims } = client.room.details.value;
  if (!client.room.isRealHost.value || !(settings.locked || refuses_outside_claims)) return null;
  return (
    <Switch
      label={t("host.outside.label")}
      hint={t("host.outside.hint")}
      on={!refuses_outside_claims}
      onChange={(allow) => client.send({ type: "outside_claims", allow })}
    />
  );
}

export function AdmitDisplay(): VNode | null {
  const client = useClient();
  const { settings, admits_display } = client.room.details.value;
  if (!settings.locked) return null;
  if (admits_display) return <p role="status">📺 {t("host.display.admitted")}</p>;
  if (!client.room.isHost.value) return <p class="aside">{t("host.display.askHost")}</p>;
  return (
    <Button onClick={() => client.send({ type: "admit_display" })}>
      📺 {t("host.display.admit")}
    </Button>
  );
}
