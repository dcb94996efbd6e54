import type { RoomClient } from "../state/client.ts";
import { confirmFirst } from "../ui/Sheet.tsx";
import { words } from "../words/sheets.ts";

export function askToLeave(client: RoomClient): void {
  confirmFirst({
    title: words.leaveTitle,
    text: client.room.isPlaying.value ? words.leaveInGame : words.leaveText,
    yes: words.leaveYes,
    danger: true,
    onYes: () => client.send({ type: "leave" }),
  });
}
