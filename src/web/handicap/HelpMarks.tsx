import type { VNode } from "preact";
import { COLOURS } from "../board/squares.ts";
import { useRoom } from "../state/context.ts";
import { helpInWords, helpMarks } from "../state/handicap.ts";
import { nameOf } from "../state/names.ts";
import { t } from "../words/index.ts";
import "./handicap.css";

/** Over the players' row: the help that each has. */
export function HelpMarks(): VNode | null {
  const room = useRoom();
  const table = room.table.value;
  if (room.ended.value) return null;
  return (
    <>
      {COLOURS.map((colour) => {
        const { help } = table.seats[colour];
        const marks = helpMarks(help);
        if (!marks) return null;
        const whose = t("handicap.helpFor", { name: nameOf(room, table[colour]) });
        return (
          <span
            key={colour}
            class={`help-marks of-${colour}`}
            role="img"
            aria-label={`${whose}: ${helpInWords(help)}`}
          >
            {marks}
          </span>
        );
      })}
    </>
  );
}
