import { useState } from "preact/hooks";
import type { LookupError, RoomLookup } from "../wire/api.ts";
import { t } from "../words/index.ts";

interface Lookup {
  /** Waits for a request that names a room, and hands its code to `open`. */
  follow: (request: Promise<RoomLookup>, open: (code: string) => void) => void;
  busy: boolean;
  /** Why the last request named no room. */
  problem: string | null;
}

export function useRoomLookup(): Lookup {
  const [state, setState] = useState<LookupError | "busy" | null>(null);
  return {
    async follow(request, open) {
      setState("busy");
      const answer = await request;
      setState("error" in answer ? answer.error : null);
      if ("code" in answer) open(answer.code);
    },
    busy: state === "busy",
    problem: state && state !== "busy" ? t(`home.trouble.${state}`) : null,
  };
}
