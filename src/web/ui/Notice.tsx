import type { ComponentChildren, VNode } from "preact";
import type { PersonId } from "../wire/types.ts";
import { Avatar } from "./Avatar.tsx";

/** A text up to this long squeezes in beside its buttons, and leaves the header in view. */
const SHORT_TEXT = 45;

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
      <p role="alert" class={text.length <= SHORT_TEXT ? "short" : ""}>
        {about && <Avatar id={about} />} <span>{text}</span>
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
