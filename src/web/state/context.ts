import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RoomClient } from "./client.ts";
import type { RoomState } from "./room.ts";

/** Null on a page that is not a room's. */
export const ClientContext = createContext<RoomClient | null>(null);

export const useIsInRoom = (): boolean => useContext(ClientContext) !== null;
export const useClient = (): RoomClient => useContext(ClientContext) as RoomClient;
export const useRoom = (): RoomState => useClient().room;
