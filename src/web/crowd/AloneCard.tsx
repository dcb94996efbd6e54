import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { earlyFor } from "../state/story/between-games.ts";
import { storyOf } from "../state/story/index.ts";
import { WhatsAppButton } from "./invitation.tsx";

interface Props {
  children: ComponentChildren;
  /** The whole card, for a guest who has come before the time to meet. */
  ifEarly: ComponentChildren;
}

/** Lies on the board of someone who is alone. `children` are what else they can do meanwhile. */
export function AloneCard({ children, ifEarly }: Props): VNode | null {
  const client = useClient();
  if (storyOf(client).scene !== "alone") return null;
  if (earlyFor(client.room)) return <div class="board-card alone-card">{ifEarly}</div>;
  return (
    <div class="board-card alone-card">
      <WhatsAppButton />
      {children}
    </div>
  );
}
