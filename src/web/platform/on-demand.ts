// The one way in which the page loads code that is not in its first load.

import { type ReadonlySignal, signal } from "@preact/signals";

/** Together they outlast a few seconds with no signal. */
const WAITS_BETWEEN_TRIES_MS = [500, 1000, 2000];

export interface OnDemand<Module> {
  /** Rejects once its tries are used up. The next call starts them afresh. */
  load: () => Promise<Module>;
  /** Null until `load` has succeeded. */
  loaded: ReadonlySignal<Module | null>;
}

/** `importer` must be exactly `() => import("…")`, since a later try reads the address from it. */
export function onDemand<Module>(importer: () => Promise<Module>): OnDemand<Module> {
  const loaded = signal<Module | null>(null);
  let loading: Promise<Module> | undefined;
  let tries = 0;

  const tryOnce = async (): Promise<Module> => {
    const module = await (++tries === 1 ? importer() : importAgain(importer, tries));
    loaded.value = module;
    return module;
  };
  const keepTrying = async (): Promise<Module> => {
    for (const waitMs of WAITS_BETWEEN_TRIES_MS) {
      try {
        return await tryOnce();
      } catch {
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
    return tryOnce();
  };
  const load = (): Promise<Module> => {
    loading ??= keepTrying().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
  return { load, loaded };
}

/**
 * Many browsers remember a failed import for as long as the page is open, so each try needs an
 * address of its own. The build puts the file's name nowhere but in the importer's text.
 */
function importAgain<Module>(importer: () => Promise<Module>, tries: number): Promise<Module> {
  const [, file] = /import\(["'`](.+?)["'`]\)/.exec(String(importer)) ?? [];
  return import(/* @vite-ignore */ `${file}?try=${tries}`);
}

/**
 * Adds the rules of a part that loads on demand. They come inside its script, as `x.css?inline`, so
 * that the part is one file. The page's policy forbids `<style>`, and one rule can hold them all.
 */
export function addStyles(css: string): void {
  const [sheet] = document.styleSheets;
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
