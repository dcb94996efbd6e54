// The page's side of the service worker, which is in `offline/`.

/** Leaves a slow phone to get its first screen up. */
const REGISTER_AFTER_MS = 1000;

/** Keeps the first screens for use without a network, with their words in this language. */
export function keepPageOffline(language: string): void {
  const register = (): unknown =>
    navigator.serviceWorker?.register(`/sw.js?language=${language}`).catch(() => {});
  setTimeout(register, REGISTER_AFTER_MS);
}

/** Also keeps every file that loads on demand. */
export function keepEverythingOffline(): void {
  // Not `controller`: on a first visit the service worker is active before it controls the page.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-all"));
}
