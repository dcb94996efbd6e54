import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useClient } from "../state/context.ts";
import { offerReload } from "../ui/Lazy.tsx";
import { t } from "../words/index.ts";
import { loadWords } from "../words/people.ts";

const loaded = signal<typeof import("./identity/Questions.tsx") | null>(null);

async function load(): Promise<void> {
  [loaded.value] = await Promise.all([import("./identity/Questions.tsx"), loadWords()]);
}

/** Questions about who is who. Most evenings have none, so they load with the first. */
export function WhoIsWho({ onHostPanel }: { onHostPanel: () => void }): VNode | null {
  const { room, privateLink } = useClient();
  const { namesakes, browsers } = room.you.value;
  const { claims } = room.details.value;
  const isWanted = Boolean(privateLink.value || claims.length || namesakes?.length || browsers);
  useEffect(() => {
    if (isWanted) load().catch(() => offerReload(t.claimTitle));
  }, [isWanted]);
  const questions = loaded.value;
  return questions && <questions.Questions onHostPanel={onHostPanel} />;
}
