// The big screen as a phone sees it: the way to open one, and the host's way to close them.

import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { confirmFirst, Sheet } from "../ui/Sheet.tsx";
import { language } from "../words/catalogue.ts";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

export function DisplaySheet(): VNode {
  const { code } = useClient();
  const address = `${location.origin}/tv/${code}`;
  return (
    <Sheet title={t.showOnTv}>
      <p>{words.openOnTv}</p>
      <b translate={false}>{`${location.host}/tv/${code}`}</b>
      <CopyField label={words.displayLink} text={address} />
      <a
        class="button plain"
        href={`${address}?lang=${language.value}`}
        target="_blank"
        rel="noopener"
      >
        {words.openDisplayHere}
      </a>
      <CloseDisplays />
    </Sheet>
  );
}

/** For the host, while there are any. */
export function CloseDisplays(): VNode | null {
  const client = useClient();
  const { displays } = client.room.details.value;
  if (!displays || !client.room.isHost.value) return null;
  const ask = (): void =>
    confirmFirst({
      title: words.closeDisplays(displays),
      text: words.closeDisplaysText,
      yes: words.closeDisplaysYes,
      onYes: () => client.send({ type: "close_displays" }),
    });
  return <Button onClick={ask}>📺 {words.closeDisplays(displays)}</Button>;
}
