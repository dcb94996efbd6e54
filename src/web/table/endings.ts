// What a player is told before they end a game early.

import type { RoomState } from "../state/room.ts";
import { t } from "../words/index.ts";

/** A question's text, and whether it is still true: a move can end the time for calling off. */
interface Warning {
  text: string;
  stands: () => boolean;
}

function warning({ table }: RoomState, text: string): Warning {
  const { calls_off } = table.value;
  return { text, stands: () => table.value.calls_off === calls_off };
}

export function beforeResigning(room: RoomState): Warning {
  const { calls_off, in_round } = room.table.value;
  const usual = in_round ? "tournament.resignText" : "table.resignText";
  return warning(room, t(calls_off ? "table.resignCallsOff" : usual));
}

export function beforeDrawing(room: RoomState): Warning {
  const { calls_off, in_round } = room.table.value;
  const usual = in_round ? "tournament.drawText" : "table.drawText";
  return warning(room, t(calls_off ? "table.drawCallsOff" : usual));
}
