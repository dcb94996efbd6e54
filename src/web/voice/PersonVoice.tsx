import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import type { PersonId } from "../wire/types.ts";
import { words } from "../words/voice.ts";
import { currentSession, silenced } from "./session.ts";

/** Silencing one person for oneself and, for the host, muting them for everyone. */
export function PersonVoice({ id }: { id: PersonId }): VNode {
  const client = useClient();
  const joined = currentSession.value;
  const unheard = silenced.value;
  const member = client.room.voice.value.find((member) => member.id === id);
  const silence = (on: boolean): void => {
    silenced.value = on ? [...unheard, id] : unheard.filter((other) => other !== id);
  };
  return (
    <>
      {joined && (
        <Switch
          label={words.silence}
          hint={words.silenceHint}
          on={unheard.includes(id)}
          onChange={silence}
        />
      )}
      {client.room.isHost.value && (
        <Button
          icon="micOff"
          disabled={!member?.mic}
          onClick={() => client.send({ type: "mute", person: id })}
        >
          {member?.mic ? words.muteForAll : words.onlyTheyUnmute}
        </Button>
      )}
    </>
  );
}
