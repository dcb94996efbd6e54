import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./Icon.tsx";

type Props = { children: ComponentChildren } & (
  | { href: string }
  | { onClick: () => void; disabled?: boolean }
);

/** A row of a list that leads somewhere, with an arrow that says so. */
export function Opener({ children, ...props }: Props): VNode {
  const arrow = <Icon name="next" />;
  return (
    <li>
      {"href" in props ? (
        <a class="person" {...props}>
          {children}
          {arrow}
        </a>
      ) : (
        <button type="button" class="person" {...props}>
          {children}
          {!props.disabled && arrow}
        </button>
      )}
    </li>
  );
}
