// What is wrong with voice, and whose fault it is. The status and all advice come from here.

import type { PersonId } from "../wire/types.ts";
import type { RelayState } from "./relays.ts";
import type { PathStatus } from "./route.ts";

/** "waiting" is having nobody to talk with: alone, or with every other microphone off or gone. */
export type Status = "waiting" | "connecting" | "connected" | "failed";

/** "networks" is this phone's or the one other person's, since a call of two cannot tell which. */
type Fault = "microphone" | "network" | "networks" | "person" | "relay" | "forwarding";

interface Facts {
  me: PersonId;
  /** This page has a seat in voice, and its line to the room is up. */
  isInRoom: boolean;
  /** The person wants to talk, and the device has been taken away. */
  hasLostMicrophone: boolean;
  relay: RelayState;
  isForwarded: boolean;
  /** Another person's sound is reaching the forwarding server. */
  othersHaveFeeds: boolean;
  /** Those whose own line to the room is down. */
  away: PersonId[];
  /** A forwarded call lists this page's own sound under `me`. */
  paths: ReadonlyMap<PersonId, PathStatus>;
}

interface Diagnosis {
  status: Status;
  fault?: Fault;
  /** The people to name. Nobody is named for a fault that cuts this page off from everyone. */
  unreachable: PersonId[];
}

export function diagnose(facts: Facts): Diagnosis {
  // A dead network shows on the room's line several seconds before it shows on a call.
  if (!facts.isInRoom) return { status: "connecting", unreachable: [] };
  const having = (...statuses: PathStatus[]): PersonId[] =>
    [...facts.paths].filter(([, status]) => statuses.includes(status)).map(([id]) => id);
  const isPresent = (id: PersonId): boolean => !facts.away.includes(id);
  const [connected, connecting] = [having("connected"), having("connecting")];
  const stuck = having("silent", "blocked", "unserved");
  const hearsOthers = connected.some((id) => id !== facts.me);

  const blocked = having("blocked").filter(isPresent);
  const silent = having("silent").filter(isPresent);
  let fault: Fault | undefined;
  if (facts.relay === "missing" && stuck.length + connecting.length > 0) fault = "relay";
  else if (having("unserved").length > 0) fault = "forwarding";
  else if (blocked.length > 0) fault = faultOfBlocked(facts, blocked.length, hearsOthers);
  // Two phones seldom die at once.
  else if (facts.isForwarded && silent.length > 1 && !hearsOthers) fault = "forwarding";
  else if (stuck.length > 0) fault = "person";
  else if (facts.hasLostMicrophone) fault = "microphone";

  const isOurs = fault !== undefined && fault !== "person" && fault !== "microphone";
  if (isOurs && (!hearsOthers || stuck.includes(facts.me))) {
    return { status: "failed", fault, unreachable: [] };
  }
  const working = connected.length > 0 ? "connected" : "waiting";
  return { status: connecting.length > 0 ? "connecting" : working, fault, unreachable: stuck };
}

/** Both ends are there, and no connection can be made between them. */
function faultOfBlocked(facts: Facts, blocked: number, hearsOthers: boolean): Fault {
  if (facts.relay !== "fine") return "relay";
  if (facts.isForwarded) return facts.othersHaveFeeds ? "network" : "forwarding";
  if (hearsOthers) return "person";
  return blocked > 1 ? "network" : "networks";
}
