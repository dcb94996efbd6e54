import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { spokenCode } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";
import { useRoomLink, WhatsAppLink } from "./WhatsAppLink.tsx";

export function InviteSheet(): VNode {
  const { code } = useClient();
  const url = useRoomLink();
  // Closing the share sheet rejects too, and is no fault.
  const share = (): unknown =>
    navigator.share({ title: "Palat Do", text: t.invitation, url }).catch(() => {});
  return (
    <Sheet title={words.inviteTitle}>
      <div class="row">
        <WhatsAppLink />
        {"share" in navigator && <Button icon="share" label={words.share} onClick={share} />}
      </div>
      <CopyField label={words.roomLink} text={url} />
      <div class="qr">
        <Lazy load={() => import("./Qr.tsx")}>
          {({ Qr }) => <Qr text={url} label={words.qrLabel} />}
        </Lazy>
      </div>
      <p class="spoken-code">
        {words.orSayCode} <b translate={false}>{spokenCode(code)}</b>
      </p>
    </Sheet>
  );
}
