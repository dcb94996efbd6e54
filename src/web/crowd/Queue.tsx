import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { t } from "../words/index.ts";

export function Queue(): VNode | null {
  const { queue, waiting, me, details } = useRoom();
  // A sitting that is finishing has no queue, and in a tournament nobody is ahead of anyone.
  if (details.value.sitting?.stage || details.value.sitting?.rounds) return null;
  const people = queue.value;
  const [next] = waiting.value;
  return (
    <section class="card queue">
      <h2>{t("crowd.queue")}</h2>
      {people.length === 0 ? (
        <p class="aside">{t("crowd.queueEmpty")}</p>
      ) : (
        <ol>
          {people.map(({ id, name, passed_over }) => (
            <li key={id} class={passed_over ? "away" : ""}>
              <Avatar id={id} />
              <bdi>{name}</bdi>
              {id === me.value && <b class="you">{t("common.you")}</b>}
              {id === next?.id && <b class="tag">{t("crowd.next")}</b>}
              {passed_over && <small>{t("crowd.away")}</small>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
