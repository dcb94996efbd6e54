// Lets the app open without a network. The query of the worker's own address says which files to
// keep (see `../offline.ts`), so a later release's worker keeps the same ones.

import { cacheNames, clientsClaim, type WorkboxPlugin } from "workbox-core";
import { addPlugins, matchPrecache, precache } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

/** `scripts/vite/service-worker.ts` lists these. */
interface BuiltFile {
  url: string;
  revision: string | null;
  /** Absent from a file that every language needs. */
  language?: string;
  isInFirstLoad: boolean;
}

const FILES = self.__WB_MANIFEST as BuiltFile[];
const NETWORK_PATIENCE_MS = 4000;

export function serveWithoutNetwork(): void {
  addPlugins([onlyPagesOfThisBuild]);
  precache(FILES.filter(isWanted));
  self.addEventListener("fetch", answer);
  self.addEventListener("activate", (event) => event.waitUntil(deleteOtherCaches()));
  self.skipWaiting();
  clientsClaim();
}

function isWanted({ language, isInFirstLoad }: BuiltFile): boolean {
  const query = new URLSearchParams(location.search);
  const isReadable = !language || language === query.get("language");
  return isReadable && (isInFirstLoad || query.get("keep") === "all");
}

/** A deploy while this worker installs would leave it a new page and old files, so that fails. */
const onlyPagesOfThisBuild: WorkboxPlugin = {
  async cacheWillUpdate({ response }) {
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    const html = isPage ? await response.clone().text() : "";
    const named = html.match(/\/assets\/[\w./-]+/g) ?? [];
    const isOurs = named.every((address) => FILES.some(({ url }) => url === address));
    return response.ok && isOurs ? response : null;
  },
};

function answer(event: FetchEvent): void {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== self.origin || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/assets/")) {
    // By its path alone, since a later try at a file that failed to load has a query.
    event.respondWith(matchPrecache(pathname).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(freshOrKeptPage(request, pathname.startsWith("/rules/") ? pathname : "/"));
  }
}

/** The network's page if it comes soon, or else the kept one, which can say what is wrong. */
async function freshOrKeptPage(request: Request, keptPath: string): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), patience]);
  if (response && response.status < 429) return response;
  return (await matchPrecache(keptPath)) ?? fresh;
}

/** Workbox tidies only its own cache, and earlier releases named theirs differently. */
async function deleteOtherCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== cacheNames.precache) await caches.delete(name);
  }
}
