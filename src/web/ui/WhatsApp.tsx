import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./Icon.tsx";

/** A button, since ad blockers hide links to WhatsApp. */
export function WhatsApp({ text, children }: { text: string; children: ComponentChildren }): VNode {
  const address = `https://wa.me/?text=${encodeURIComponent(text)}`;
  return (
    <button
      type="button"
      class="button whatsapp"
      onClick={() => open(address, "_blank", "noreferrer")}
    >
      <Icon name="chat" />
      <span>{children}</span>
    </button>
  );
}
