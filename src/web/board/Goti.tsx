import type { VNode } from "preact";
import type { Colour } from "../wire/types.ts";

interface Props {
  colour: Colour;
  /** Written on its face. */
  count?: number | null;
  /** For screen readers, where nothing beside it names the colour. */
  label?: string;
}

/** A goti off the board. */
export function Goti({ colour, count, label }: Props): VNode {
  return (
    <span class={`goti ${colour}`}>
      {label && <span class="unseen">{label}</span>}
      {count != null && (
        <b key={count} class="count">
          {count}
        </b>
      )}
    </span>
  );
}
