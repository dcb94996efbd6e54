declare const self: ServiceWorkerGlobalScope;

/** A notification's `data` is the address that it opens. */
export function openNotifiedPage(): void {
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(showPage(event.notification.data));
  });
}

async function showPage(address: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const { pathname, search } = new URL(address);
  const tab = tabs.find(({ url }) => new URL(url).pathname === pathname);
  if (!tab) return self.clients.openWindow(address);
  await tab.focus();
  // Only a slow game is worth loading the room afresh for.
  return search && tab.url !== address && tab.navigate(address);
}
