import { signal } from "@preact/signals";
import type { RoomClient } from "../../state/client.ts";
import { confirmFirst } from "../../ui/Sheet.tsx";
import { words } from "../../words/people.ts";

/** This page has put a browser out, and has not yet offered to undo what that browser did. */
export const hasPutOut = signal(false);

export function askToPutOut(client: RoomClient, browser: number): void {
  confirmFirst({
    title: words.putOutTitle,
    text: words.putOutText,
    yes: words.putOutYes,
    danger: true,
    onYes: () => {
      hasPutOut.value = client.send({ type: "put_out", browser });
    },
  });
}
