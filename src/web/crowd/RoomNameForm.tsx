import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { TextForm } from "../ui/Fields.tsx";
import { t } from "../words/index.ts";

/** For the host alone, and no stand-in. */
export function RoomNameForm(): VNode | null {
  const client = useClient();
  const { details, isRealHost } = client.room;
  if (!isRealHost.value) return null;
  return (
    <TextForm
      name="room"
      label={t("invite.roomName")}
      initial={details.value.name ?? ""}
      placeholder={t("invite.roomNameExample")}
      onSubmit={(name) => client.send({ type: "name_room", name })}
    >
      {t("invite.save")}
    </TextForm>
  );
}
