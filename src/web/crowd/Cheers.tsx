import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { stopAll } from "../platform/changes.ts";
import { prefs } from "../platform/prefs.ts";
import { useClient } from "../state/context.ts";
import { faceOf } from "../ui/faces.ts";
import type { Cheer } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { type Bubble, EMOJI, emojiOrWords, LANES, withCheer } from "./cheer-lanes.ts";

const SHOWN_MS = 3200;

/** Cheers rise from the gallery's faces, away from the board, and take no taps. */
export function Cheers(): VNode {
  const client = useClient();
  const layer = useRef<HTMLDivElement>(null);
  const bubbles = useSignal<Bubble[]>([]);
  useEffect(() => {
    const show = ({ reaction, from: senders }: Cheer): void => {
      const [from = 0] = senders;
      if (!prefs.value.reactions || !t(`cheers.reaction.${reaction}`) || !layer.current) return;
      const face = document.querySelector<HTMLElement>(`.guest[data-person="${from}"]`);
      const across = face
        ? (face.offsetLeft + face.offsetWidth / 2) / layer.current.offsetWidth
        : 0;
      const at = performance.now();
      bubbles.value = withCheer(bubbles.value, { reaction, from, across, at }, senders.length);
      setTimeout(() => {
        if (bubbles.value.some((one) => one.at <= at))
          bubbles.value = bubbles.value.filter((one) => one.at > at);
      }, SHOWN_MS);
    };
    return stopAll(
      client.on("reaction", ({ reaction, from }) => show({ reaction, from: [from] })),
      client.on("cheers", ({ cheers }) => cheers.forEach(show)),
    );
  }, [client]);
  return (
    <div class="cheers" ref={layer} aria-hidden="true">
      {bubbles.value.map(({ reaction, from, across, lane, times }) => (
        <p
          key={reaction}
          class={lane < LANES / 2 ? "floater" : "floater right"}
          style={{ "--lane": lane, "--from": across * LANES - lane - 0.5 }}
        >
          <b class={EMOJI[reaction] ? "emoji" : ""}>{emojiOrWords(reaction)}</b>
          {times > 1 && <i>×{times}</i>}
          <bdi>
            {faceOf(from)} {client.room.person(from)?.name}
          </bdi>
        </p>
      ))}
    </div>
  );
}
