import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { spokenCode } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { QrCode } from "../ui/QrCode.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { useInvitation, WhatsAppButton } from "./invitation.tsx";
import { RoomNameForm } from "./RoomNameForm.tsx";

interface Props {
  /** Other ways to gather people, which go under the link. */
  otherWays: ComponentChildren;
  /** They go at the foot. */
  children: ComponentChildren;
}

export function InviteSheet({ otherWays, children }: Props): VNode {
  const { code } = useClient();
  const { text, url } = useInvitation();
  // Closing the share sheet rejects too, and is no fault.
  const share = (): unknown => navigator.share({ title: "Palat Do", text, url }).catch(() => {});
  return (
    <Sheet title={t("invite.title")}>
      <div class="row">
        <WhatsAppButton />
        {"share" in navigator && <Button icon="share" label={t("common.share")} onClick={share} />}
      </div>
      <CopyField label={t("invite.roomLink")} text={url} />
      {otherWays}
      <RoomNameForm />
      <div class="qr">
        <QrCode text={url} label={t("invite.qrLabel")} />
      </div>
      <p class="spoken-code">
        {t("invite.orSayCode")} <b translate={false}>{spokenCode(code)}</b>
      </p>
      {children}
    </Sheet>
  );
}
