// All of voice that is in the first load. The rest is fetched when somebody wants it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Store, useStore } from "../lib/store.ts";
import { useClient } from "../room/context.ts";
import { Icon } from "../ui/Icon.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import type { PersonId } from "../wire/types.ts";

const load = (): Promise<typeof import("./index.tsx")> => import("./index.tsx");

/** Draws the controls for as long as this page is in voice. */
export const controls = new Store<Record<"dock" | "micSwitch", () => VNode> | null>(null);

export function VoiceDock(): VNode {
  const draw = useStore(controls);
  return (
    <div class="voice" key={Boolean(draw)}>
      {draw?.dock() ?? <JoinButton />}
    </div>
  );
}

/** For a sheet that covers the dock while the talk goes on. */
export function VoiceSwitch(): VNode | null {
  return useStore(controls)?.micSwitch() ?? null;
}

function JoinButton(): VNode {
  const client = useClient();
  const others = useStore(client.voice).filter(({ id }) => id !== client.me).length;
  const [loading, setLoading] = useState(false);
  const join = async (): Promise<void> => {
    setLoading(true);
    const voice = await load().catch(offerReload);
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

/** A browser remembers a failed import until the page is loaded again. */
function offerReload(): undefined {
  const onYes = (): void => location.reload();
  confirmFirst({ title: t.joinVoice, text: t.couldNotLoad, yes: t.reload, onYes });
}

/** What can be done about one person's voice. A host need not be in voice to mute. */
export function VoiceActions({ id }: { id: PersonId }): VNode | null {
  const client = useClient();
  const inVoice = useStore(client.voice).some((member) => member.id === id);
  const joined = useStore(controls);
  if (!inVoice || id === client.me || !(joined || client.isHost)) return null;
  return <Lazy load={load}>{({ PersonVoice }) => <PersonVoice id={id} />}</Lazy>;
}
