import type { RoomClient } from "../state/client.ts";
import type { PersonId, VoiceView } from "../wire/types.ts";
import type { Relays } from "./relays.ts";
import type { Speakers } from "./speakers.ts";

/** Why a path has been down for long. It is still tried. */
export type Stuck =
  /** Nothing at all comes from that person. */
  | "silent"
  /** Both ends are there, and no connection can be made between them. */
  | "blocked"
  /** The forwarding server is failing or slow. */
  | "unserved";

/** Of the path between this page and one person. It is "idle" while there is no sound to carry. */
export type PathStatus = "idle" | "connecting" | "connected" | Stuck;

export const STUCK_AFTER_MS = 15_000;

export const isDown = (status: PathStatus): boolean => status !== "idle" && status !== "connected";

export interface RouteSetup {
  client: RoomClient;
  relays: Relays;
  speakers: Speakers;
  /** A route calls this to have its `maintain` run again. */
  changed: () => void;
}

export interface Situation {
  seat: VoiceView;
  others: VoiceView[];
  /** The microphone, if there is one. */
  track: MediaStreamTrack | null;
  /** Whether its sound may leave this page. */
  isSending: boolean;
}

/** One way for sound to travel: from browser to browser, or through the forwarding server. */
export interface Route {
  /** Called on every change and every second. It starts, ends and repairs connections. */
  maintain(situation: Situation): Map<PersonId, PathStatus>;
  /** Something has changed that may let a connection through, so it is tried now. */
  retry(): void;
  /** The relay's credentials are new. A connection that kept the old ones would die with them. */
  renew(): void;
  close(): void;
}
