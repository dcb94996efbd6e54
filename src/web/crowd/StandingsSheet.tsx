import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { ScorePicture } from "../ui/ScorePicture.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";

export function StandingsSheet(): VNode {
  const { standings, details, showsSitting } = useRoom();
  const rows = standings.value.flatMap(({ id, name, rank, points, wins, games }) => {
    const detail = showsSitting.value ? undefined : t("crowd.record", { wins, games });
    return rank ? { id, name, rank, points, detail } : [];
  });
  const roomName = details.value.name;
  return (
    <Sheet title={t("crowd.standingsPicture")}>
      <ScorePicture scores={{ roomName, title: t("crowd.standingsTitle"), at: Date.now(), rows }} />
    </Sheet>
  );
}
