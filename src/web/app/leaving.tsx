import { signal } from "@preact/signals";
import { handOverThen, SuccessorChoice } from "../host/Successor.tsx";
import type { RoomClient } from "../state/client.ts";
import { confirmFirst } from "../ui/Sheet.tsx";
import { words } from "../words/sheets.ts";

export function askToLeave(client: RoomClient): void {
  const successor = signal(0);
  const leave = (): unknown => client.send({ type: "leave" });
  confirmFirst({
    title: words.leaveTitle,
    text: client.room.isPlaying.value ? words.leaveInGame : words.leaveText,
    choices: <SuccessorChoice chosen={successor} />,
    yes: words.leaveYes,
    danger: true,
    onYes: () => (successor.value ? handOverThen(client, successor.value, leave) : leave()),
  });
}
