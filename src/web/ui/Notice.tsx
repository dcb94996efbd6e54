import type { ComponentChildren, VNode } from "preact";
import type { PersonId } from "../wire/types.ts";
import { Avatar } from "./Avatar.tsx";

interface Props {
  text: string;
  /** Whose face goes beside the text. */
  about?: PersonId | null;
  /** The answers, as buttons. */
  children?: ComponentChildren;
}

/**
 * A question or a piece of news, for the room's one place for them. Give each new one a new key.
 */
export function Notice({ text, about, children }: Props): VNode {
  return (
    <div class="prompt">
      <p role="alert">
        {about && <Avatar id={about} />} <span>{text}</span>
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
