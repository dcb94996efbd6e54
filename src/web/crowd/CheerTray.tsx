import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { t } from "../words/index.ts";
import { EMOJI, emojiOrWords, REACTIONS } from "./cheer-lanes.ts";
import "./tray.css";

/** The tray lies over the status line, and moves nothing. */
export function CheerTray(): VNode {
  const client = useClient();
  const { you, isCalled } = client.room;
  // A tray of one row leaves Ready in view.
  const isShort = isCalled.value;
  const offered = REACTIONS.filter((one) => !isShort || EMOJI[one]);
  return (
    <fieldset class={`reaction-tray ${isShort ? "short" : ""}`} aria-label={t("cheers.button")}>
      {you.value.silenced ? (
        <p>{t("refusal.quiet")}</p>
      ) : (
        offered.map((reaction) => (
          <button
            key={reaction}
            type="button"
            class={EMOJI[reaction] ? "emoji" : "cheer"}
            aria-label={t(`cheers.reaction.${reaction}`)}
            onClick={() => client.send({ type: "react", reaction })}
          >
            {emojiOrWords(reaction)}
          </button>
        ))
      )}
    </fieldset>
  );
}
