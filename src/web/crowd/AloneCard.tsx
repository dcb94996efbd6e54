import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { t } from "../words/index.ts";
import { WhatsAppButton } from "./invitation.tsx";

/** Asks someone who is alone in a room to invite people. */
export function AloneCard({ onInvite }: { onInvite: () => void }): VNode | null {
  const { onlineCount, phase, ended } = useRoom();
  if (onlineCount.value > 1 || phase.value !== "waiting" || ended.value) return null;
  return (
    <section class="board-card">
      <h2>{t("invite.aloneTitle")}</h2>
      <p>{t("invite.aloneText")}</p>
      <WhatsAppButton />
      <Button variant="quiet" onClick={onInvite}>
        {t("invite.otherWays")}
      </Button>
    </section>
  );
}
