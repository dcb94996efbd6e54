// The big screen as a phone sees it: the way to open one, and the host's way to close them.

import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { confirmFirst, Sheet } from "../ui/Sheet.tsx";
import { language, t } from "../words/index.ts";

/** `children` go first, and say what a locked room needs. */
export function DisplaySheet({ children }: { children: ComponentChildren }): VNode {
  const { code } = useClient();
  const address = `${location.origin}/tv/${code}`;
  return (
    <Sheet title={t("displayControls.showOnTv")}>
      {children}
      <p>{t("displayControls.openOnTv")}</p>
      <b translate={false}>{`${location.host}/tv/${code}`}</b>
      <CopyField label={t("displayControls.displayLink")} text={address} />
      <a
        class="button plain"
        href={`${address}?lang=${language.value}`}
        target="_blank"
        rel="noopener"
      >
        {t("displayControls.openDisplayHere")}
      </a>
      <CloseDisplays />
    </Sheet>
  );
}

/** The host's button, while any big screen is open. */
export function CloseDisplays(): VNode | null {
  const client = useClient();
  const { displays } = client.room.details.value;
  if (!displays || !client.room.isHost.value) return null;
  const ask = (): void =>
    confirmFirst({
      title: t("displayControls.closeDisplays", { count: displays }),
      text: t("displayControls.closeDisplaysText"),
      yes: t("displayControls.closeDisplaysYes"),
      onYes: () => client.send({ type: "close_displays" }),
    });
  return (
    <Button onClick={ask}>📺 {t("displayControls.closeDisplays", { count: displays })}</Button>
  );
}
