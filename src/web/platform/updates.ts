// Reloads an open page that the server has replaced, at a moment when nobody will lose anything.

import { outlastsReload, readSaved, writeSaved } from "./saved.ts";

const LOOK_FOR_QUIET_EVERY_MS = 2000;
/** Someone who has touched the page more lately than this is still using it. */
const UNTOUCHED_MS = 30_000;
/** Only a fallback, since a deploy breaks a room's connection and that prompts a check. */
const CHECK_EVERY_MS = 5 * 60_000;

const holds = new Set<() => boolean>();
let checkAt = 0;

/** Puts off any reload for as long as `isBusy` says so. Returns the function that stops asking. */
export function holdReloadWhile(isBusy: () => boolean): () => void {
  holds.add(isBusy);
  return () => holds.delete(isBusy);
}

/** For when there may have been a deploy. The server is asked at the next quiet moment. */
export function checkForUpdateSoon(): void {
  checkAt = 0;
}

export function reloadWhenOutdated(): void {
  const ownVersion = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
  const isQuiet = (): boolean => ![...holds].some((isBusy) => isBusy());
  holdReloadWhileInUse();
  document.addEventListener("visibilitychange", checkForUpdateSoon);
  addEventListener("online", checkForUpdateSoon);

  // Asking just before reloading also shows that the network is there to reload from.
  setInterval(async () => {
    if (performance.now() < checkAt || !isQuiet()) return;
    checkAt = performance.now() + CHECK_EVERY_MS;
    const version = await serverVersion();
    if (!version || version === ownVersion) return;
    if (isQuiet()) reloadOnceFor(version);
    else checkForUpdateSoon();
  }, LOOK_FOR_QUIET_EVERY_MS);
}

function holdReloadWhileInUse(): void {
  let touchedAt = performance.now();
  const typedIn = new Set<HTMLInputElement>();
  const noteTouch = ({ type, target }: Event): void => {
    touchedAt = performance.now();
    if (type === "input") typedIn.add(target as HTMLInputElement);
  };
  for (const type of ["pointerdown", "keydown", "input", "wheel"]) {
    addEventListener(type, noteTouch, { capture: true, passive: true });
  }
  holdReloadWhile(() => performance.now() - touchedAt < UNTOUCHED_MS);
  holdReloadWhile(() => [...typedIn].some(({ isConnected, value }) => isConnected && value));
}

/** A plain file, so asking costs the host no request to the Worker. */
function serverVersion(): Promise<string | null> {
  return fetch("/version.txt", { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
}

/**
 * A reload may bring the same old page back, from a cache or in the middle of a deploy. So a tab
 * tries once for each version, and never if it cannot remember having tried.
 */
function reloadOnceFor(version: string): void {
  const tried = readSaved<string[]>("reloaded-for", "sessionStorage") ?? [];
  if (tried.includes(version)) return;
  writeSaved("reloaded-for", [...tried, version], "sessionStorage");
  if (outlastsReload("reloaded-for")) location.reload();
}
