import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";

export function PeopleSheet({ onPerson }: { onPerson: (id: PersonId) => void }): VNode {
  const { present, me } = useRoom();
  return (
    <Sheet title={t("crowd.whoIsHere")}>
      <ul class="people">
        {present.value.map(({ id, name }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => onPerson(id)}>
              <Avatar id={id} />
              <bdi>{name}</bdi>
              {id === me.value && <b class="you">{t("common.you")}</b>}
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
