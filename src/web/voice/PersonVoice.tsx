import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Switch.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { currentSession } from "./session.ts";

/** Silencing one person for oneself and, for the host, muting them for everyone. */
export function PersonVoice({ id }: { id: PersonId }): VNode {
  const client = useClient();
  const silenced = currentSession.value?.silenced;
  const member = client.room.voice.value.find((member) => member.id === id);
  return (
    <>
      {silenced && (
        <Switch
          label={t("voice.silence")}
          hint={t("voice.silenceHint")}
          on={silenced.value.includes(id)}
          onChange={(on) => {
            silenced.value = on
              ? [...silenced.value, id]
              : silenced.value.filter((one) => one !== id);
          }}
        />
      )}
      {client.room.isHost.value && (
        <Button
          icon="micOff"
          disabled={!member?.mic}
          onClick={() => client.send({ type: "mute", person: id })}
        >
          {member?.mic ? t("voice.muteForAll") : t("voice.onlyTheyUnmute")}
        </Button>
      )}
    </>
  );
}
