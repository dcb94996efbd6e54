import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { afterFrame } from "../lib/frame.ts";
import { useStore } from "../lib/store.ts";
import { toast } from "../ui/Toast.tsx";
import type { Command, RoomView } from "../wire/types.ts";
import type { RoomClient, Table } from "./client.ts";

export const ClientContext = createContext(null as unknown as RoomClient);

export const useClient = (): RoomClient => useContext(ClientContext);
// Separate hooks, so that a move does not draw the people again. The board alone watches the
// table directly: all else follows it by a frame, or by several with `inSpareFrame`.
export const useRoom = (when = afterFrame): RoomView => useStore(useClient().room, when);
export const useTable = (when = afterFrame): Table => useStore(useClient().table, when);

/** Sends a command that someone tapped for, or tells them that it could not go. */
export function act(client: RoomClient, command: Command): boolean {
  const sent = client.send(command);
  if (!sent) toast(t.notSent);
  return sent;
}
