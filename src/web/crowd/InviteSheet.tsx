import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { spokenCode } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { words } from "../words/sheets.ts";
import { useInvitation, WhatsAppButton } from "./invitation.tsx";
import { RoomNameForm } from "./RoomNameForm.tsx";

/** `children` go at the foot. */
export function InviteSheet({ children }: { children: ComponentChildren }): VNode {
  const { code } = useClient();
  const { text, url } = useInvitation();
  // Closing the share sheet rejects too, and is no fault.
  const share = (): unknown => navigator.share({ title: "Palat Do", text, url }).catch(() => {});
  return (
    <Sheet title={words.inviteTitle}>
      <div class="row">
        <WhatsAppButton />
        {"share" in navigator && <Button icon="share" label={words.share} onClick={share} />}
      </div>
      <CopyField label={words.roomLink} text={url} />
      <RoomNameForm />
      <div class="qr">
        <Lazy load={() => import("../ui/Qr.tsx")}>
          {({ Qr }) => <Qr text={url} label={words.qrLabel} />}
        </Lazy>
      </div>
      <p class="spoken-code">
        {words.orSayCode} <b translate={false}>{spokenCode(code)}</b>
      </p>
      {children}
    </Sheet>
  );
}
