import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { ScorePicture } from "../ui/ScorePicture.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

export function StandingsSheet(): VNode {
  const { standings, details, showsSitting } = useRoom();
  const rows = standings.value.flatMap(({ id, name, rank, points, wins, games }) => {
    const detail = showsSitting.value ? undefined : t.record(wins, games);
    return rank ? { id, name, rank, points, detail } : [];
  });
  const roomName = details.value.name;
  return (
    <Sheet title={t.standingsPicture}>
      <ScorePicture scores={{ roomName, title: words.standingsTitle, at: Date.now(), rows }} />
    </Sheet>
  );
}
