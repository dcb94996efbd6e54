import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";

/** Opens and closes the tray, which is its `children`. */
export function CheerPicker({ children }: { children: ComponentChildren }): VNode {
  const { you, isCalled, isMyTurn } = useClient().room;
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (isCalled.value || isMyTurn.value) setOpen(false);
  }, [isCalled.value, isMyTurn.value]);
  return (
    <>
      <button
        type="button"
        class="button plain"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "smile"} />
        <span>{you.value.silenced ? `🤫 ${t.quiet}` : t.react}</span>
      </button>
      {open && children}
    </>
  );
}
