import { signal } from "@preact/signals";
import { handOverThen, SuccessorChoice } from "../host/Successor.tsx";
import type { RoomClient } from "../state/client.ts";
import { confirmFirst } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";

function whatLeavingMeans({ room }: RoomClient): string {
  if (!room.isPlaying.value) return t("menu.leaveText");
  return t(room.table.value.calls_off ? "table.resignCallsOff" : "menu.leaveInGame");
}

export function askToLeave(client: RoomClient): void {
  const successor = signal(0);
  const leave = (): unknown => client.send({ type: "leave" });
  confirmFirst({
    title: t("menu.leaveTitle"),
    text: whatLeavingMeans(client),
    choices: <SuccessorChoice chosen={successor} />,
    yes: t("menu.leaveYes"),
    danger: true,
    onYes: () => (successor.value ? handOverThen(client, successor.value, leave) : leave()),
  });
}
