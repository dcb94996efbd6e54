import { signal } from "@preact/signals";
import type { RoomClient } from "../../state/client.ts";
import { confirmFirst } from "../../ui/Sheet.tsx";
import { t } from "../../words/index.ts";

/** This page has put a browser out, and has not yet offered to undo what that browser did. */
export const hasPutOut = signal(false);

export function askToPutOut(client: RoomClient, browser: number): void {
  confirmFirst({
    title: t("identity.putOutTitle"),
    text: t("identity.putOutText"),
    yes: t("identity.putOutYes"),
    danger: true,
    onYes: () => {
      hasPutOut.value = client.send({ type: "put_out", browser });
    },
  });
}
