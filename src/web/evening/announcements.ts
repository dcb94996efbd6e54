// Toasts for a tournament's start, a sitting's finish, and changes of opponent.

import { computed } from "@preact/signals";
import { onChange, stopAll } from "../platform/changes.ts";
import type { RoomClient } from "../state/client.ts";
import { nameOf } from "../state/names.ts";
import { type RoomState, seatOf } from "../state/room.ts";
import { tournamentIn } from "../state/tournament.ts";
import { toast } from "../ui/Toast.tsx";
import type { PersonId, TableView } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { type ClosingStage, closingStage, everyonePlays, isTournamentOn } from "./situation.ts";

/**
 * Comes after the same change's other toasts, such as that of the setting which a tournament
 * switches.
 */
const announce = (text: string): void => queueMicrotask(() => toast(text));

/** Returns the function that stops it. */
export function announceEvening(client: RoomClient): () => void {
  const { room } = client;
  return stopAll(
    onChange(
      computed(() => tournamentIn(room)?.step),
      (now, before) => {
        if (now === "entry") announce(`🏆 ${t("tournament.entryOpen")}`);
        else if (!now && before === "entry") announce(t("tournament.calledOff"));
      },
    ),
    onChange(
      computed(() => closingStage(room)),
      (now) => announceStage(room, now),
    ),
    onChange(room.table, (now, before) => announceSeats(room, now, before)),
    client.on(
      "podium",
      ({ places }) => places.length === 0 && announce(t("evening.finishedEmpty")),
    ),
    client.on("moved_to_front", ({ person }) => {
      const isMe = person === room.me.value;
      announce(
        isMe
          ? t("evening.youMovedToFront")
          : t("evening.movedToFront", { name: nameOf(room, person) }),
      );
    }),
  );
}

function announceStage(room: RoomState, stage: ClosingStage | null): void {
  const { sitting } = room.details.value;
  if (stage) announce(t(`evening.stageText.${stage}`));
  else if (sitting?.shows_podium) announce(t("evening.finished"));
  else if (room.phase.value === "playing") announce(t("evening.playGoesOn"));
}

const pairAt = ({ kaala, safed }: TableView): (PersonId | null)[] => [kaala, safed];

function announceSeats(room: RoomState, now: TableView, before: TableView): void {
  if (before.phase !== "ready") return;
  const stage = closingStage(room);
  if (stage === "final" && now.phase === "ready") {
    const gone = pairAt(before).find((id) => !pairAt(now).includes(id));
    const come = pairAt(now).find((id) => !pairAt(before).includes(id));
    if (gone && come)
      announce(t("evening.replaces", { name: nameOf(room, come), gone: nameOf(room, gone) }));
  }
  const seat = seatOf(room.me.value, before);
  const lostSeat = seat && !seatOf(room.me.value, now);
  const isStillInLine = room.isQueued.value && !isTournamentOn(room);
  if (before.in_round) {
    // Someone who was away for the whole game has news of it instead.
    const wasStoodUp = lostSeat && before.seats[seat].ready && !room.you.value.news?.length;
    if (wasStoodUp) announce(t("tournament.opponentMissed"));
  } else if (!stage && everyonePlays(room) && lostSeat && isStillInLine) {
    announce(t("evening.opponentMissed"));
  }
}
