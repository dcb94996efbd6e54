// Guesses, Madad, pauses and take-backs. Only this much of them loads with a room.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { RoomClient } from "../state/client.ts";
import { useRoom } from "../state/context.ts";
import { offerReload } from "../ui/Lazy.tsx";
import { t } from "../words/index.ts";

type Loaded = typeof import("./parts.ts");

const parts = signal<Loaded["PARTS"] | null>(null);

async function load(): Promise<Loaded> {
  const loaded = await import("./parts.ts");
  await loaded.loadWords();
  parts.value = loaded.PARTS;
  return loaded;
}

/** Draws nothing until its code has come, which is asked for once there is a use for it. */
export function Around({ part }: { part: keyof Loaded["PARTS"] }): VNode | null {
  const { phase, details } = useRoom();
  const Part = parts.value?.[part];
  if (Part) return <Part />;
  if (phase.value !== "waiting" || details.value.sitting) load().catch(() => {});
  return null;
}

export function guessAt(client: RoomClient, square: string): void {
  const table = client.room.table.value;
  load().then(
    ({ guessesOf }) => guessesOf(client).tap(square, table),
    () => offerReload(t.board),
  );
}
