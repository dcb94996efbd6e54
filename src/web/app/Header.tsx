import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Wordmark } from "../ui/CoverPage.tsx";
import { t } from "../words/index.ts";
import { openHostPanel, openInvite, openMenu } from "./sheets.tsx";

export function Header(): VNode {
  const { details, isHost } = useRoom();
  const { name } = details.value;
  return (
    <header class="room-header">
      <h1>{name ? <bdi>{name}</bdi> : <Wordmark />}</h1>
      <Button variant="quiet" icon="invite" onClick={openInvite}>
        {t("invite.button")}
      </Button>
      {isHost.value && (
        <Button variant="quiet" icon="crown" label={t("host.panel")} onClick={openHostPanel} />
      )}
      <Button variant="quiet" icon="menu" label={t("menu.title")} onClick={openMenu} />
    </header>
  );
}
