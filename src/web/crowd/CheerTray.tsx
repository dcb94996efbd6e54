import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { t } from "../words/index.ts";
import { EMOJI, emojiOrWords, REACTIONS } from "./cheer-lanes.ts";
import "./tray.css";

/** The tray has a row of its own in the dock, so it covers nothing. */
export function CheerTray(): VNode {
  const client = useClient();
  const { you } = client.room;
  return (
    <fieldset class="reaction-tray" aria-label={t("cheers.button")}>
      {you.value.silenced ? (
        <p>{t("refusal.quiet")}</p>
      ) : (
        REACTIONS.map((reaction) => (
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
