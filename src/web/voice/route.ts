import type { RoomClient } from "../state/client.ts";
import type { PersonId, VoiceView } from "../wire/types.ts";
import type { Relays } from "./relays.ts";
import type { Speakers } from "./speakers.ts";

/** Of the path between this page and one person. It is "idle" while there is no sound to carry. */
export type PathStatus = "idle" | "connecting" | "connected" | "failed";

/** A path that has been down this long has failed, though it is still tried. */
export const FAILED_AFTER_MS = 15_000;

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
  close(): void;
}
