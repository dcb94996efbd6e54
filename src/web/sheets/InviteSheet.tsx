import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { useClient } from "../room/context.ts";
import { spokenCode } from "../room/names.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";

const useLink = (): string => `${location.origin}/r/${useClient().code}`;

export function WhatsAppLink(): VNode {
  const text = encodeURIComponent(`${t.invitation} ${useLink()}`);
  return (
    <a
      class="button whatsapp"
      href={`https://wa.me/?text=${text}`}
      target="_blank"
      rel="noreferrer"
    >
      <Icon name="chat" />
      <span>{t.sendOnWhatsApp}</span>
    </a>
  );
}

export function InviteSheet(): VNode {
  const { code } = useClient();
  const url = useLink();
  // Closing the share sheet rejects too, and is no fault.
  const share = (): unknown =>
    navigator.share({ title: "Palat Do", text: t.invitation, url }).catch(() => {});
  return (
    <Sheet title={t.inviteTitle}>
      <div class="row">
        <WhatsAppLink />
        {"share" in navigator && <Button icon="share" label={t.share} onClick={share} />}
      </div>
      <CopyField label={t.roomLink} text={url} />
      <div class="qr">
        <Lazy load={() => import("./Qr.tsx")}>
          {({ Qr }) => <Qr text={url} label={t.qrLabel} />}
        </Lazy>
      </div>
      <p class="spoken-code">
        {t.orSayCode} <b translate={false}>{spokenCode(code)}</b>
      </p>
    </Sheet>
  );
}
