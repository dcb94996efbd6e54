// Where sockets go, and the hand-over of one that was opened before the page's code arrived.

declare global {
  /** A global, because it passes from one script to another. */
  var earlySocket: WebSocket | undefined;
}

export const socketUrl = (path: string): string => location.origin.replace("http", "ws") + path;

export const roomSocketUrl = (code: string): string => socketUrl(`/api/rooms/${code}/ws`);

export function openEarly(url: string): void {
  globalThis.earlySocket = new WebSocket(url);
}

/** The early socket if it is still good, or else a new one. It may be open already. */
export function socketTo(url: string): WebSocket {
  const early = globalThis.earlySocket;
  globalThis.earlySocket = undefined;
  const isGood = early?.url === url && early.readyState <= WebSocket.OPEN;
  return isGood ? early : new WebSocket(url);
}
