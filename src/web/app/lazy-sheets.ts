// The room's sheets are not in the first load. They follow once the room is on the screen.

import { loadEvening } from "../evening/entry.ts";
import { keepEverythingOffline } from "../platform/offline.ts";
import { offerReload } from "../ui/Lazy.tsx";
import { t } from "../words/index.ts";
import { loadWords } from "../words/sheets.ts";

type Sheets = typeof import("./sheets.tsx");

/** Leaves a slow network to the room's first snapshots and taps. */
const PREFETCH_AFTER_MS = 3000;

async function loadSheets(): Promise<Sheets> {
  const [sheets] = await Promise.all([import("./sheets.tsx"), loadWords(), loadEvening()]);
  return sheets;
}

/** Calls back once the sheets have loaded, which is usually at once. */
export function withSheets(use: (sheets: Sheets) => void): void {
  loadSheets().then(use, () => offerReload(t.menu));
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
