import type { VNode } from "preact";
import { askToNotify, mayAskToNotify } from "../platform/notifications.ts";
import { hasPush, isPushBlocked, needsHomeScreen } from "../platform/push.ts";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { openSheet } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";
import { askToBeTold, pushKey, STOP_TELLING } from "./being-told.ts";
import { HomeScreenSheet } from "./HomeScreenSheet.tsx";

const openHomeScreen = (): void => openSheet(<HomeScreenSheet />);

/** The switch, or what would make it work. Nothing where the server cannot push. */
export function TellMe(): VNode | null {
  const client = useClient();
  const key = pushKey();
  if (!key) return null;
  if (needsHomeScreen()) {
    return (
      <Button icon="bell" onClick={openHomeScreen}>
        {t("calling.tellMe")}
      </Button>
    );
  }
  if (!hasPush()) return <p class="aside">{t("calling.otherBrowser")}</p>;
  return (
    <Switch
      label={t("calling.tellMe")}
      hint={isPushBlocked() ? t("calling.blocked") : t("calling.tellMeHint")}
      on={Boolean(client.room.you.value.is_told)}
      onChange={(on) => (on ? askToBeTold(client, key) : client.send(STOP_TELLING))}
    />
  );
}

/** For someone who waits. Without push, a page that stays open can still notify. */
export function TellMeOffer(): VNode | null {
  const client = useClient();
  const key = pushKey();
  const offer = (onClick: () => void): VNode => (
    <Button onClick={onClick}>{t("table.notifyMe")}</Button>
  );
  if (client.room.you.value.is_told) return null;
  if (key && needsHomeScreen()) return offer(openHomeScreen);
  if (key && hasPush() && !isPushBlocked()) return offer(() => askToBeTold(client, key));
  if (!mayAskToNotify.value) return null;
  return offer(async () => (await askToNotify()) && toast(t("table.willNotify")));
}
