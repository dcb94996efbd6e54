import type { VNode } from "preact";
import { useStore } from "../lib/store.ts";
import { act, useClient } from "../room/context.ts";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Fields.tsx";
import type { PersonId } from "../wire/types.ts";
import { current, silenced } from "./session.ts";
import { words } from "./strings.ts";

export function PersonVoice({ id }: { id: PersonId }): VNode {
  const client = useClient();
  const joined = useStore(current);
  const unheard = useStore(silenced);
  const member = useStore(client.voice).find((member) => member.id === id);
  const w = words();
  const silence = (on: boolean): void =>
    silenced.set(on ? [...unheard, id] : unheard.filter((other) => other !== id));
  return (
    <>
      {joined && (
        <Switch
          label={w.silence}
          hint={w.silenceHint}
          on={unheard.includes(id)}
          onChange={silence}
        />
      )}
      {client.isHost && (
        <Button
          icon="micOff"
          disabled={!member?.mic}
          onClick={() => act(client, { type: "mute", person: id })}
        >
          {member?.mic ? w.muteForAll : w.onlyTheyUnmute}
        </Button>
      )}
    </>
  );
}
