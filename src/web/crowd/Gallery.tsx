import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { t } from "../words/index.ts";
import { Cheers } from "./Cheers.tsx";
import { WordsThatFit } from "./WordsThatFit.tsx";

/** The most people that each arrangement holds. The last takes any number. */
const WITH_NAMES = 7;
const IN_TWO_ROWS = 32;

/** Everyone who is here, as faces. They shrink and draw closer as the room fills. */
export function Gallery({ onOpen }: { onOpen: () => void }): VNode {
  const { present, waiting } = useRoom();
  const people = present.value;
  const inLine = waiting.value.map(({ id }) => id);
  const rows = people.length <= WITH_NAMES ? 1 : people.length <= IN_TWO_ROWS ? 2 : 3;
  return (
    <>
      <button
        type="button"
        class={`gallery rows-${rows}`}
        style={{ "--columns": Math.ceil(people.length / rows) }}
        aria-label={`${t("crowd.whoIsHere")}: ${people.length}`}
        onClick={onOpen}
      >
        {people.map(({ id, name }) => (
          <span key={id} class="guest" data-person={id} aria-hidden="true">
            <Avatar id={id} />
            {rows === 1 && <WordsThatFit name={name} />}
            {inLine.includes(id) && <b class="queue-number" data-place={inLine.indexOf(id) + 1} />}
          </span>
        ))}
      </button>
      <Cheers />
    </>
  );
}
