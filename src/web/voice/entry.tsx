// All of voice that is in the first load. The rest is fetched when somebody wants it.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readSaved } from "../platform/saved.ts";
import { useClient, useRoom } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { Lazy, offerReload } from "../ui/Lazy.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { loadWords } from "../words/voice.ts";

type Voice = typeof import("./index.ts");

const loaded = signal<Voice | null>(null);

async function load(): Promise<Voice> {
  const [voice] = await Promise.all([import("./index.ts"), loadWords()]);
  loaded.value = voice;
  return voice;
}

export function VoiceDock(): VNode {
  const voice = loaded.value;
  const session = voice?.currentSession.value;
  return (
    <div class="voice" key={Boolean(session)}>
      {voice && session ? <voice.Controls session={session} /> : <JoinButton />}
    </div>
  );
}

/** The microphone's button alone, for a sheet that covers the dock. */
export function VoiceSwitch(): VNode | null {
  const voice = loaded.value;
  const session = voice?.currentSession.value;
  return voice && session ? <voice.MicSwitch session={session} /> : null;
}

function JoinButton(): VNode {
  const client = useClient();
  const { room } = client;
  const others = room.voice.value.filter(({ id }) => id !== room.me.value).length;
  const [loading, setLoading] = useState(false);
  useEffect(() => {
    if (readSaved("in-voice", "sessionStorage") !== client.code) return;
    load().then((voice) => voice.tellDroppedOut(), console.warn);
  }, []);
  const join = async (): Promise<void> => {
    setLoading(true);
    const voice = await load().catch(() => offerReload(t.joinVoice));
    setLoading(false);
    voice?.join(client);
  };
  return (
    <button type="button" class="button plain" disabled={loading} onClick={join}>
      <Icon name="mic" />
      <span>{t.joinVoice}</span>
      {others > 0 && <b aria-hidden="true">{others}</b>}
    </button>
  );
}

/** What can be done about one person's voice. A host need not be in voice to mute. */
export function VoiceActions({ id }: { id: PersonId }): VNode | null {
  const { voice, me, isHost } = useRoom();
  const inVoice = voice.value.some((member) => member.id === id);
  const joined = loaded.value?.currentSession.value;
  if (!inVoice || id === me.value || !(joined || isHost.value)) return null;
  return <Lazy load={load}>{({ PersonVoice }) => <PersonVoice id={id} />}</Lazy>;
}
