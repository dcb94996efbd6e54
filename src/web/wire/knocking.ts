// Whatever silenced a socket may have silenced the connections that the browser keeps for plain
// requests too. A new socket makes its own, so a few are tried. They do not go to the room: a
// server that had only paused would count them all against the address, and lock everyone out.

import { socketUrl } from "./sockets.ts";

/** By then, plain requests have used up the connections that were kept. */
const KNOCK_FOR_MS = 7000;

/** Calls back if one opens. Returns the function that stops it. */
export function knockOnServer(everyMs: number, answered: () => void): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  const knock = (triesLeft: number): void => {
    socket?.close();
    if (triesLeft === 0) return;
    socket = new WebSocket(socketUrl("/api/health"));
    socket.onopen = answered;
    timer = setTimeout(knock, everyMs, triesLeft - 1);
  };
  knock(Math.ceil(KNOCK_FOR_MS / everyMs));
  return () => {
    clearTimeout(timer);
    socket?.close();
  };
}
