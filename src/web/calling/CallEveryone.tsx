import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { openSheet, Sheet } from "../ui/Sheet.tsx";
import { WhatsApp } from "../ui/WhatsApp.tsx";
import { language, t } from "../words/index.ts";
import { invitationLink } from "../words/languages.ts";

export function CallEveryoneButton(): VNode | null {
  if (!useClient().room.you.value.may_call) return null;
  return (
    <Button icon="bell" onClick={() => openSheet(<CallSheet />)}>
      {t("calling.callEveryone")}
    </Button>
  );
}

/** Calls as it opens, says how many that reached, and offers WhatsApp for the rest. */
function CallSheet(): VNode {
  const client = useClient();
  const [outcome, setOutcome] = useState<string>();
  useLayoutEffect(() => {
    const isSent = client.sendQuietly({ type: "call" }, (why) => setOutcome(t(`refusal.${why}`)));
    if (!isSent) setOutcome(t("connection.notSent"));
    return client.on("called", ({ people }) =>
      setOutcome(people ? t("calling.told", { count: people }) : t("calling.toldNobody")),
    );
  }, []);
  const text = `${t("calling.comeNow")} ${invitationLink(client.code, language.value)}`;
  return (
    <Sheet title={t("calling.callEveryone")}>
      <p role="status">{outcome ?? t("common.loading")}</p>
      <WhatsApp text={text}>{t("invite.sendOnWhatsApp")}</WhatsApp>
    </Sheet>
  );
}
