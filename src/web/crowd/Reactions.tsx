import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { prefs } from "../platform/prefs.ts";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Icon } from "../ui/Icon.tsx";
import type { PersonId, Reaction } from "../wire/types.ts";
import { t } from "../words/index.ts";

const EMOJI: Partial<Record<Reaction, string>> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  fire: "🔥",
  heart: "❤️",
  think: "🤔",
};
const SHOWN_MS = 3200;
const MOST_SHOWN = 6;

const emojiOrWords = (reaction: Reaction): string => EMOJI[reaction] ?? t.reaction[reaction];

export function ReactionPicker(): VNode {
  const client = useClient();
  const { details, phase, isPlaying } = client.room;
  const [open, setOpen] = useState(false);
  const silenced = details.value.settings.quiet && phase.value === "playing" && !isPlaying.value;
  return (
    <>
      <button
        type="button"
        class="button plain"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "smile"} />
        <span>{silenced ? `🤫 ${t.quiet}` : t.react}</span>
      </button>
      {open && (
        <fieldset class="reaction-tray" aria-label={t.react} ref={scrollIntoView}>
          {silenced ? (
            <p>{t.refusal.quiet}</p>
          ) : (
            (Object.keys(t.reaction) as Reaction[]).map((reaction) => (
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
      )}
    </>
  );
}

function scrollIntoView(tray: HTMLElement | null): void {
  tray?.scrollIntoView({ block: "nearest" });
}

interface Floater {
  key: number;
  from: PersonId;
  reaction: Reaction;
}

/** Reactions rise in a lane of their own beside the board, which clips them and takes no taps. */
export function FloatingReactions(): VNode {
  const client = useClient();
  const { room } = client;
  const floaters = useSignal<Floater[]>([]);
  useEffect(() => {
    let count = 0;
    return client.on("reaction", ({ from, reaction }) => {
      if (!prefs.value.reactions || !t.reaction[reaction]) return;
      const floater = { key: count++, from, reaction };
      floaters.value = [...floaters.value, floater].slice(-MOST_SHOWN);
      setTimeout(() => {
        floaters.value = floaters.value.filter((one) => one !== floater);
      }, SHOWN_MS);
    });
  }, [client]);
  return (
    <div class="reaction-lane" aria-hidden="true">
      {floaters.value.map(({ key, from, reaction }) => (
        <p key={key} class={`floater lane-${key % 4}`}>
          <b>{emojiOrWords(reaction)}</b> {nameOf(room, from)}
        </p>
      ))}
    </div>
  );
}
