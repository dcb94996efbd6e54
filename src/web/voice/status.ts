import type { PersonId } from "../wire/types.ts";
import type { PathStatus } from "./route.ts";

/** "waiting" is having nobody to talk with: alone, or with every microphone off. */
export type Status = "waiting" | "connecting" | "connected" | "failed";

export type Paths = ReadonlyMap<PersonId, PathStatus>;

/** One path that fails beside others that work is that person's trouble, not this page's. */
export function statusOf(paths: Paths, me: PersonId): Status {
  const statuses = [...paths.values()];
  if (paths.get(me) === "failed") return "failed";
  const order = ["connecting", "connected", "failed"] as const;
  return order.find((status) => statuses.includes(status)) ?? "waiting";
}

export function unreachableIn(paths: Paths, me: PersonId): PersonId[] {
  return [...paths].filter(([id, status]) => status === "failed" && id !== me).map(([id]) => id);
}
