import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { TextForm } from "../ui/Fields.tsx";
import { t } from "../words/index.ts";

export function RenameForm(): VNode {
  const client = useClient();
  const { room } = client;
  return (
    <TextForm
      name="name"
      label={t("door.yourName")}
      initial={room.person(room.me.value)?.name}
      onSubmit={(name) => client.send({ type: "rename", name })}
    >
      {t("menu.rename")}
    </TextForm>
  );
}
