declare const self: ServiceWorkerGlobalScope;

/** On Android a call to the table is this worker's notification, and its `data` is the room's link. */
export function openNotifiedPage(): void {
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(showPage(event.notification.data));
  });
}

async function showPage(address: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window" });
  return tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address);
}
