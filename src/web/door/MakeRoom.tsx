import type { VNode } from "preact";
import { useRoomLookup } from "../state/room-lookup.ts";
import { Button } from "../ui/Button.tsx";
import { makeRoom } from "../wire/api.ts";
import { t } from "../words/index.ts";
import { ownerKey, ownerLink } from "./owner.ts";

export function MakeRoom(): VNode {
  const { follow, busy, problem } = useRoomLookup();
  const link = ownerLink.value;
  const make = (): void => {
    ownerLink.value = null;
    follow(makeRoom(ownerKey()), (code) => location.assign(`/r/${code}`));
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
