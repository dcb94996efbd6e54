import type { VNode } from "preact";
import "./switch.css";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: Props): VNode {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span>
        <b>{label}</b>
        {hint && <small>{hint}</small>}
      </span>
      <i />
    </button>
  );
}
