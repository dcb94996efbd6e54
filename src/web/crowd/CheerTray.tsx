import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import type { Reaction } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { EMOJI, emojiOrWords } from "./cheer-lanes.ts";
import "./tray.css";

/** It lies over the status line, and moves nothing. */
export function CheerTray(): VNode {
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
