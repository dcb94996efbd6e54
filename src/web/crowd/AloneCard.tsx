import type { ComponentChildren, VNode } from "preact";
import { useClient } from "../state/context.ts";
import { storyOf } from "../state/story/index.ts";
import { WhatsAppButton } from "./invitation.tsx";

/** Lies on the board of someone who is alone. `children` are what else they can do meanwhile. */
export function AloneCard({ children }: { children: ComponentChildren }): VNode | null {
  if (storyOf(useClient()).scene !== "alone") return null;
  return (
    <div class="board-card alone-card">
      <WhatsAppButton />
      {children}
    </div>
  );
}
