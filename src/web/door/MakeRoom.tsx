import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { type LookupError, makeRoom, type RoomLookup } from "../wire/api.ts";
import { t } from "../words/index.ts";
import { ownerKey, ownerLink } from "./owner.ts";

interface GoToRoom {
  go: (lookup: Promise<RoomLookup>, fragment?: string) => void;
  busy: boolean;
  problem: string | null;
}

/** Opens the room that a request names, or says why not. */
export function useGoToRoom(): GoToRoom {
  const [state, setState] = useState<LookupError | "busy" | null>(null);
  const go = async (lookup: Promise<RoomLookup>, fragment = ""): Promise<void> => {
    setState("busy");
    const answer = await lookup;
    setState("error" in answer ? answer.error : null);
    if ("code" in answer) location.assign(`/r/${answer.code}${fragment}`);
  };
  return {
    go,
    busy: state === "busy",
    problem: state && state !== "busy" ? t(`home.trouble.${state}`) : null,
  };
}

export function MakeRoom(): VNode {
  const { go, busy, problem } = useGoToRoom();
  const link = ownerLink.value;
  const make = (): void => {
    ownerLink.value = null;
    go(makeRoom(ownerKey()));
  };
  return (
    <div class="make-room">
      <Button variant="primary" disabled={busy} onClick={make}>
        {t("home.makeRoom")}
      </Button>
      <p class="problem" role="alert">
        {link === "wrong" ? t("home.ownerLinkWrong") : !link && problem}
      </p>
      {link === "works" && <p role="status">{t("home.ownerLinkWorks")}</p>}
    </div>
  );
}
