import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Wordmark } from "../ui/CoverPage.tsx";
import { t } from "../words/index.ts";
import { withSheets } from "./lazy-sheets.ts";

export function Header(): VNode {
  const client = useClient();
  const line = client.line.status.value;
  return (
    <header class="room-header">
      <h1>
        <Wordmark />
      </h1>
      <Button icon="invite" onClick={() => withSheets((sheets) => sheets.openInvite())}>
        {t.invite}
      </Button>
      {client.room.isHost.value && (
        <Button
          variant="quiet"
          icon="crown"
          label={t.hostPanel}
          onClick={() => withSheets((sheets) => sheets.openHostPanel())}
        />
      )}
      <Button
        variant="quiet"
        icon="menu"
        label={t.menu}
        onClick={() => withSheets((sheets) => sheets.openMenu())}
      />
      {line !== "up" && (
        <p class="banner" role="alert">
          {line === "server_trouble" ? t.serverTrouble : t.lineDown}
        </p>
      )}
    </header>
  );
}
