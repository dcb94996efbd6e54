import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { inSpareFrame } from "../lib/frame.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { useClient, useRoom } from "./context.ts";

export function Queue(): VNode {
  const client = useClient();
  const people = useRoom(inSpareFrame).queue.flatMap((id) => client.person(id) ?? []);
  const next = people.find(({ online }) => online);
  return (
    <section class="card queue">
      <h2>{t.queue}</h2>
      {people.length === 0 ? (
        <p class="aside">{t.queueEmpty}</p>
      ) : (
        <ol>
          {people.map(({ id, name, online }) => (
            <li key={id} class={online ? "" : "away"}>
              <Avatar id={id} />
              <bdi>{name}</bdi>
              {id === client.me && <b class="you">{t.you}</b>}
              {id === next?.id && <b class="tag">{t.next}</b>}
              {!online && <small>{t.away}</small>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
