// Lets the app open without a network. Files are named by their content and a page is cached
// only with its own files, so old and new are never mixed.

declare const self: ServiceWorkerGlobalScope;
/** From the build: the files that the page starts with, and its words by language. */
declare const BUILD: {
  id: string;
  first: string[];
  words: Record<string, string[]>;
  /** The address of the list of every other file, which the first load does without. */
  laterList: string;
};

const { id, first, words, laterList } = BUILD;
const CACHE = `palat-do-${id}`;
const PAGE = "/";
/** In this script's own address, so that a later release's worker is installed with it too. */
const LANGUAGE = new URL(self.location.href).searchParams.get("language") ?? "";
/** Present in a cache that should hold everything, because the page has asked for that. */
const WANTS_ALL = "/wants-all";
const NETWORK_PATIENCE_MS = 4000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener(
  "message",
  (event) => event.data === "keep-all" && event.waitUntil(keepAll()),
);
self.addEventListener("fetch", (event) => {
  const { pathname, origin } = new URL(event.request.url);
  if (origin !== self.origin) return;
  if (pathname.startsWith("/assets/")) event.respondWith(cachedAsset(event.request));
  else if (event.request.mode === "navigate" && !pathname.startsWith("/api/")) {
    const kept = pathname.startsWith("/rules/") ? pathname : PAGE;
    event.respondWith(freshOrCachedPage(event.request, kept));
  }
});
// On Android a call to the table is this worker's notification, and its `data` is the room's link.
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});

async function showPage(address: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window" });
  return tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address);
}

async function install(): Promise<void> {
  const home = await fetch(PAGE, { cache: "no-cache" });
  const html = await home.clone().text();
  if (!first.every((file) => html.includes(file))) throw new Error("a newer build is out");
  const cache = await caches.open(CACHE);
  await cache.addAll([...first, ...(words[LANGUAGE] ?? [])]);
  await cache.put(PAGE, home);
  if (await caches.match(WANTS_ALL)) await keepAll();
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(WANTS_ALL)) return;
  const later: string[] = await (await fetch(laterList)).json();
  // One by one, so that what a patchy network did deliver is not fetched again.
  const keep = async (file: string): Promise<unknown> =>
    (await cache.match(file, { ignoreVary: true })) ?? cache.add(file);
  await Promise.all(later.map(keep));
  await cache.put(WANTS_ALL, new Response());
}

async function cachedAsset(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

/** The network's page if it comes soon, else the cached one, which can say what is wrong. */
async function freshOrCachedPage(request: Request, kept: string): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), patience]);
  if (response && response.status < 429) return response;
  return (await caches.match(kept, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

export {};
