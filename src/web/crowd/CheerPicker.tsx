import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Reaction } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { EMOJI, emojiOrWords } from "./cheer-lanes.ts";

/** Its tray opens over the status line, and moves nothing. */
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
        <span>{you.value.silenced ? `🤫 ${t.quiet}` : t.react}</span>
      </button>
      {open && <Tray />}
    </>
  );
}

function Tray(): VNode {
  const client = useClient();
  const { you, isCalled } = client.room;
  // One row leaves Ready in view.
  const isShort = isCalled.value;
  const offered = (Object.keys(t.reaction) as Reaction[]).filter((one) => !isShort || EMOJI[one]);
  return (
    <fieldset class={`reaction-tray ${isShort ? "short" : ""}`} aria-label={t.react}>
      {you.value.silenced ? (
        <p>{t.refusal.quiet}</p>
      ) : (
        offered.map((reaction) => (
          <button
            key={reaction}
            type="button"
            class={EMOJI[reaction] ? "emoji" : "cheer"}
            aria-label={t.reaction[reaction]}
            onClick={() => client.send({ type: "react", reaction })}
          >
            {emojiOrWords(reaction)}
          </button>
        ))
      )}
    </fieldset>
  );
}
