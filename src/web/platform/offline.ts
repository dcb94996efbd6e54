// The page's side of the service worker, which is in `offline/`.

/** Keeps the first screens for use without a network, with their words in this language. */
export function keepPageOffline(language: string): void {
  navigator.serviceWorker?.register(`/sw.js?language=${language}`).catch(() => {});
}

/** Also keeps every file that loads on demand. */
export function keepEverythingOffline(): void {
  // Not `controller`: on a first visit the service worker is active before it controls the page.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-all"));
}
