import type { ComponentChildren, VNode } from "preact";
import { t } from "../words/index.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  onClick: () => void;
  children?: ComponentChildren;
  variant?: "plain" | "primary" | "danger" | "quiet";
  icon?: IconName;
  /** For a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
}

export function Button({ variant = "plain", icon, label, children, ...rest }: Props): VNode {
  return (
    <button type="button" class={`button ${variant}`} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function CloseButton({ onClick }: Pick<Props, "onClick">): VNode {
  return <Button variant="quiet" icon="close" label={t("common.close")} onClick={onClick} />;
}
