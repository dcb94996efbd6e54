import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { inSpareFrame } from "../lib/frame.ts";
import { prefs } from "../lib/prefs.ts";
import { Store, useStore } from "../lib/store.ts";
import { Icon } from "../ui/Icon.tsx";
import type { PersonId, Reaction } from "../wire/types.ts";
import { act, useClient, useRoom, useTable } from "./context.ts";
import { nameOf } from "./names.ts";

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

const look = (reaction: Reaction): string => EMOJI[reaction] ?? t.reaction[reaction];

export function ReactionPicker(): VNode {
  const client = useClient();
  const { quiet } = useRoom().settings;
  const playing = useTable().phase === "playing";
  const [open, setOpen] = useState(false);
  const silenced = quiet && playing && !client.isPlaying;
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
        <fieldset class="reaction-tray" aria-label={t.react} ref={showWhole}>
          {silenced ? (
            <p>{t.refusal.quiet}</p>
          ) : (
            (Object.keys(t.reaction) as Reaction[]).map((reaction) => (
              <button
                key={reaction}
                type="button"
                class={EMOJI[reaction] ? "emoji" : "cheer"}
                aria-label={t.reaction[reaction]}
                onClick={() => act(client, { type: "react", reaction })}
              >
                {look(reaction)}
              </button>
            ))
          )}
        </fieldset>
      )}
    </>
  );
}

function showWhole(tray: HTMLElement | null): void {
  tray?.scrollIntoView({ block: "nearest" });
}

interface Floater {
  key: number;
  from: PersonId;
  reaction: Reaction;
}

/** They rise in a lane of their own beside the board, which clips them and takes no taps. */
export function FloatingReactions(): VNode {
  const client = useClient();
  const [rising] = useState(() => new Store<Floater[]>([]));
  const floaters = useStore(rising, inSpareFrame);
  useEffect(() => {
    let count = 0;
    return client.on("reaction", ({ from, reaction }) => {
      if (!prefs.value.reactions || !t.reaction[reaction]) return;
      const floater = { key: count++, from, reaction };
      rising.set([...rising.value, floater].slice(-MOST_SHOWN));
      setTimeout(() => rising.set(rising.value.filter((one) => one !== floater)), SHOWN_MS);
    });
  }, [client]);
  return (
    <div class="reaction-lane" aria-hidden="true">
      {floaters.map(({ key, from, reaction }) => (
        <p key={key} class={`floater lane-${key % 4}`}>
          <b>{look(reaction)}</b> {nameOf(client, from)}
        </p>
      ))}
    </div>
  );
}
