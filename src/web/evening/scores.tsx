import type { VNode } from "preact";
import { useRoom } from "../state/context.ts";
import { seatOf } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Fields.tsx";
import { t } from "../words/index.ts";
import { openPastPodiums } from "./podiums.tsx";

/** A pair's series shows from this many wins between them. */
const WINS_IN_A_SERIES = 2;

/** The wins of the two on the players' cards against each other, in the cards' order. */
export function Series(): VNode | null {
  const room = useRoom();
  const table = room.table.value;
  const { series } = table;
  if (!series || series.kaala + series.safed < WINS_IN_A_SERIES) return null;
  // Under a result the cards show the last game's pair, and the table has the next one's.
  const shown = room.ended.value?.result.players ?? table;
  const [left, right] = [shown.kaala, shown.safed].map((id) => id && seatOf(id, table));
  if (!left || !right || (room.ended.value && !room.declared.value)) return null;
  const text = t("evening.series", { left: series[left], right: series[right] });
  return (
    <p key={text} class="series">
      {text}
    </p>
  );
}

/** Heads the scoreboard, once the room has had more than one sitting. */
export function WhichPoints(): VNode {
  const { details, hasTwoFigures, showsSitting, wantsSitting } = useRoom();
  const { sitting } = details.value;
  return (
    <>
      {hasTwoFigures.value && (
        <Choice
          label={t("evening.whichPoints")}
          options={[
            ["sitting", t(sitting?.round ? "tournament.title" : "evening.thisSitting")],
            ["total", t("evening.allTime")],
          ]}
          value={showsSitting.value ? "sitting" : "total"}
          onChange={(figure) => {
            wantsSitting.value = figure === "sitting";
          }}
        />
      )}
      {sitting?.shows_podium && !hasTwoFigures.value && <h3>{t("evening.allTime")}</h3>}
      {sitting?.podiums ? <Button onClick={openPastPodiums}>🏆 {t("podium.past")}</Button> : null}
    </>
  );
}
