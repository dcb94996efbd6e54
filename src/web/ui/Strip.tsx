import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  onClick: () => void;
  children: ComponentChildren;
}

/** A standing fact above the players, which opens a sheet. */
export function Strip({ onClick, children }: Props): VNode {
  return (
    <button type="button" class="strip" onClick={onClick}>
      {children}
      <Icon name="next" />
    </button>
  );
}
