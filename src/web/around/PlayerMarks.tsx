import type { VNode } from "preact";
import { COLOURS } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import { helpInWords, marksOf } from "../state/around.ts";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { words } from "../words/around.ts";
import { minutesAndSeconds } from "../words/minutes.ts";

/** Over the players' row: the help that each has, and a pause's time in place of the clock. */
export function PlayerMarks(): VNode | null {
  const { room, line } = useClient();
  const table = room.table.value;
  const left = useSecondsLeft(line.status.value === "up" ? table.pause_ms : null, table.arrivedAt);
  if (room.ended.value) return null;
  return (
    <>
      {COLOURS.map((colour) => {
        const { help } = table.seats[colour];
        const marks = marksOf(help);
        const label = `${words.helpFor(nameOf(room, table[colour]))}: ${helpInWords(help)}`;
        return (
          marks && (
            <span key={colour} class={`help-marks of-${colour}`} role="img" aria-label={label}>
              {marks}
            </span>
          )
        );
      })}
      {left !== null && (
        <b
          key={left}
          class="pause-clock"
          role="timer"
          aria-label={words.pauseLeft(minutesAndSeconds(left))}
        >
          {minutesAndSeconds(left)}
        </b>
      )}
    </>
  );
}
