// The room's sheets, its tray of cheers and a game's finale are not in the first load. They follow
// once the room is on the screen.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadEvening } from "../evening/entry.ts";
import { keepEverythingOffline } from "../platform/offline.ts";
import { offerReload } from "../ui/Lazy.tsx";
import { toast } from "../ui/Toast.tsx";
import { t } from "../words/index.ts";
import { loadWords as loadPeopleWords } from "../words/people.ts";
import { loadWords } from "../words/sheets.ts";

type Sheets = typeof import("./sheets.tsx");

/** Leaves a slow network to the room's first snapshots and taps. */
const PREFETCH_AFTER_MS = 3000;

const loaded = signal<Sheets | null>(null);

async function loadSheets(): Promise<Sheets> {
  const [sheets] = await Promise.all([
    import("./sheets.tsx"),
    loadWords(),
    loadPeopleWords(),
    loadEvening(),
  ]);
  loaded.value = sheets;
  return sheets;
}

/** Calls back once the sheets have loaded, which is usually at once. */
export function withSheets(use: (sheets: Sheets) => void): void {
  loadSheets().then(use, () => offerReload(t.menu));
}

/** Draws a part of the room that loads with the sheets, once it has. */
export function Later({ children }: { children: (sheets: Sheets) => VNode }): VNode | null {
  useEffect(() => void loadSheets().catch(() => toast(t.couldNotLoad)), []);
  return loaded.value && children(loaded.value);
}

/**
 * So that they open at once, and still open after an update. The rest of the app follows them, for
 * use without a network. Returns the function that cancels.
 */
export function prefetchSheets(): () => void {
  const timer = setTimeout(
    () => loadSheets().then(keepEverythingOffline, () => {}),
    PREFETCH_AFTER_MS,
  );
  return () => clearTimeout(timer);
}
