// All of voice that is in the first load. The rest is fetched when somebody wants it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { onDemand } from "../platform/on-demand.ts";
import { readSaved } from "../platform/saved.ts";
import { useClient, useRoom } from "../state/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { Lazy, offerReload } from "../ui/Lazy.tsx";
import type { PersonId } from "../wire/types.ts";
import { loadWithWords, t } from "../words/index.ts";

const voiceCode = onDemand(() => import("./index.ts"));
const { loaded } = voiceCode;
const load = () => loadWithWords(voiceCode);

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
  // Whoever sees a call going on may well join it, and then need not wait for the code.
  useEffect(() => {
    if (others > 0) load().catch(console.warn);
  }, [others > 0]);
  const join = async (): Promise<void> => {
    setLoading(true);
    const voice = await load().catch(() => offerReload(t("common.joinVoice")));
    setLoading(false);
    voice?.join(client);
  };
  return (
    <button type="button" class="button plain" disabled={loading} onClick={join}>
      <Icon name="mic" />
      <span>{t("common.joinVoice")}</span>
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
