import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { stopAll } from "../platform/changes.ts";
import { prefs } from "../platform/prefs.ts";
import { useClient } from "../state/context.ts";
import { faceOf } from "../ui/faces.ts";
import type { Cheer, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { type Bubble, EMOJI, emojiOrWords, LANES, withCheer } from "./cheer-lanes.ts";
import { WordsThatFit } from "./WordsThatFit.tsx";

const SHOWN_MS = 3200;
const MOST_FACES = 3;

/** Cheers rise from the gallery's faces, away from the board, and take no taps. */
export function Cheers(): VNode {
  const client = useClient();
  const layer = useRef<HTMLDivElement>(null);
  const bubbles = useSignal<Bubble[]>([]);
  useEffect(() => {
    const show = ({ reaction, from }: Cheer): void => {
      if (!prefs.value.reactions || !t(`cheers.reaction.${reaction}`) || !layer.current) return;
      const face = document.querySelector<HTMLElement>(`.guest[data-person="${from[0]}"]`);
      const across = face
        ? (face.offsetLeft + face.offsetWidth / 2) / layer.current.offsetWidth
        : 0;
      const at = performance.now();
      bubbles.value = withCheer(
        bubbles.value,
        { reaction, from: [...new Set(from)], across, at },
        from.length,
      );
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
          class="floater"
          style={{ "--lane": lane, "--from": across * LANES - lane - 0.5 }}
        >
          <b class={EMOJI[reaction] ? "emoji" : ""}>{emojiOrWords(reaction)}</b>
          {times > 1 && <i>×{times}</i>}
          <Senders people={from} />
        </p>
      ))}
    </div>
  );
}

/** One sender has a name. Several have a face each, so that they do not look like one. */
function Senders({ people }: { people: PersonId[] }): VNode {
  const { room } = useClient();
  const [first = 0, second] = people;
  if (!second) return <WordsThatFit name={`${faceOf(first)} ${room.person(first)?.name ?? ""}`} />;
  const others = people.length - MOST_FACES;
  const faces = people.slice(0, MOST_FACES).map(faceOf).join("");
  return <WordsThatFit name={others > 0 ? `${faces} +${others}` : faces} />;
}
