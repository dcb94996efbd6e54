import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Wordmark } from "../ui/CoverPage.tsx";
import { t } from "../words/index.ts";
import { withSheets } from "./lazy-sheets.ts";

export function Header(): VNode {
  const { details, isHost } = useRoom();
  const { name } = details.value;
  return (
    <header class="room-header">
      <h1>{name ? <bdi>{name}</bdi> : <Wordmark />}</h1>
      <Button
        variant="quiet"
        icon="invite"
        onClick={() => withSheets((sheets) => sheets.openInvite())}
      >
        {t.invite}
      </Button>
      {isHost.value && (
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
    </header>
  );
}
