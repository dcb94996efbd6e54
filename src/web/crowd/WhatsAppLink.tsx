import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";

export const useRoomLink = (): string => `${location.origin}/r/${useClient().code}`;

export function WhatsAppLink(): VNode {
  const text = encodeURIComponent(`${t.invitation} ${useRoomLink()}`);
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
