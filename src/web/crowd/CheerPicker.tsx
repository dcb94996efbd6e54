import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import { CheerTray } from "./CheerTray.tsx";

/** The button that opens and closes the tray of cheers. */
export function CheerPicker(): VNode {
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
        <span>{you.value.silenced ? `🤫 ${t("cheers.quiet")}` : t("cheers.button")}</span>
      </button>
      {open && <CheerTray />}
    </>
  );
}
