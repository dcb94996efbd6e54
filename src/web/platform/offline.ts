// The page's side of the service worker, which is in `offline/`. The worker's address says which
// files it keeps, so registering another address makes it fetch what it lacks and drop the rest.

/** Leaves a slow phone to get its first screen up. */
const REGISTER_AFTER_MS = 1000;

let language: string | undefined;
let wantsEverything = false;

/** Keeps the first screens for use without a network, with their words in this language. */
export function keepPageOffline(chosen: string): void {
  setTimeout(() => {
    language = chosen;
    register().catch(() => {});
  }, REGISTER_AFTER_MS);
}

/** Also keeps every file that loads on demand. */
export function keepEverythingOffline(): void {
  wantsEverything = true;
  register().catch(() => {});
}

/** Rejects with no network, and in a browser that has no service workers. */
async function register(): Promise<void> {
  if (!language) return;
  const workers = navigator.serviceWorker;
  const keep = (files: "first" | "all"): Promise<unknown> =>
    workers.register(`/sw.js?language=${language}&keep=${files}`);
  const active = (await workers.getRegistration())?.active;
  // A few files come first, since notifications need a worker and one lost file fails its install.
  if (!active?.scriptURL.endsWith("keep=all")) {
    await keep("first");
    await workers.ready;
    if (!wantsEverything) return;
  }
  await keep("all");
}
