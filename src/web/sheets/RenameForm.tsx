import type { VNode } from "preact";
import { t } from "../i18n/index.ts";
import { act, useClient, useRoom } from "../room/context.ts";
import { TextForm } from "../ui/Fields.tsx";

export function RenameForm(): VNode {
  const client = useClient();
  useRoom();
  return (
    <TextForm
      name="name"
      label={t.yourName}
      initial={client.name}
      onSubmit={(name) => act(client, { type: "rename", name })}
    >
      {t.rename}
    </TextForm>
  );
}
