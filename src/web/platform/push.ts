// The browser's one push subscription, which serves all of its rooms and people.

/** A service worker that never installs would leave `ready` waiting for ever. */
const WORKER_PATIENCE_MS = 20_000;

export const hasPush = (): boolean => "PushManager" in globalThis && "Notification" in globalThis;

export const isPushAllowed = (): boolean => hasPush() && Notification.permission === "granted";

export const isPushBlocked = (): boolean => hasPush() && Notification.permission === "denied";

/** An iPhone has push only in an app on its Home Screen. */
export const needsHomeScreen = (): boolean =>
  !hasPush() && (navigator as { standalone?: boolean }).standalone === false;

/** `key` is the server's, in base64url. It rejects unless notifications are allowed. */
export async function pushSubscription(key: string): Promise<PushSubscriptionJSON> {
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, WORKER_PATIENCE_MS));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, tooLate]);
  const bytes = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const earlier = await pushManager.getSubscription();
  const earlierKey = new Uint8Array(earlier?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (earlierKey.join() !== applicationServerKey.join()) await earlier?.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** That manifest has no `start_url`, so an app made from this page starts at the page's address. */
export function startHomeScreenAppHere(): void {
  document.querySelector("link[rel=manifest]")?.setAttribute("href", "/room.webmanifest");
}
