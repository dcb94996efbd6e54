import { signal } from "@preact/signals";

const TAG = "called";

/** An iPhone has no notifications outside an installed app, and nor have chat apps' browsers. */
export const mayAskToNotify = signal(globalThis.Notification?.permission === "default");

export async function askToNotify(): Promise<boolean> {
  mayAskToNotify.value = false;
  return (await Notification.requestPermission()) === "granted";
}

/** Only if allowed, and if the page is out of sight. Returns the function that takes it down. */
export function notify(title: string, body: string): (() => void) | undefined {
  if (globalThis.Notification?.permission !== "granted") return;
  if (!document.hidden && document.hasFocus()) return;
  const options = { body, tag: TAG, icon: "/icon-192.png", data: location.href };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => focus();
    return () => shown.close();
  } catch {
    // Android shows one only through the service worker.
    const worker = navigator.serviceWorker?.ready;
    worker?.then((ready) => ready.showNotification(title, options));
    return async () => {
      for (const shown of (await (await worker)?.getNotifications({ tag: TAG })) ?? [])
        shown.close();
    };
  }
}
