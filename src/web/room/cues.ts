// Sounds, buzzes and toasts: the things that mark a change rather than show a state.

import { soundMove } from "../board/moves.ts";
import { t } from "../i18n/index.ts";
import { afterFrame } from "../lib/frame.ts";
import { playCue } from "../lib/sound.ts";
import { closeSheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Refusal, RoomView, Settings } from "../wire/types.ts";
import type { RoomClient, Table } from "./client.ts";
import { nameOf } from "./names.ts";

/** A double tap, or voice's own business. Nothing went wrong that the person should hear of. */
const UNSPOKEN: Refusal[] = [
  "already_queued",
  "already_ready",
  "already_offered",
  "not_queued",
  "not_in_voice",
  "no_such_person",
];

/** Returns the function that stops them. */
export function giveCues(client: RoomClient): () => void {
  const stops = [
    client.table.watch((table, before) => afterFrame(() => tableChanged(client, table, before))),
    client.room.watch((room, before) => roomChanged(client, room, before)),
    client.on("refused", ({ reason }) => {
      const inside = client.standing.value.at === "inside";
      if (inside && !UNSPOKEN.includes(reason)) toast(t.refusal[reason] ?? t.refusal.bad_message);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function tableChanged(client: RoomClient, table: Table, before: Table): void {
  const mine = client.colourOf(client.me, table);
  const wasMine = client.colourOf(client.me, before);
  const moved = table.moves !== before.moves && table.moves !== "";
  const ended = table.result !== null && table.result.game !== before.result?.game;
  const started = table.phase === "playing" && before.phase !== "playing";
  const called = mine && table.phase === "ready" && (!wasMine || before.phase === "waiting");

  if (ended && table.result?.winner) playCue("win");
  else if (moved) soundMove(table);
  if (called) playCue("called");
  if (mine && table.turn === mine && (moved || started)) playCue("yourTurn");
  // Nothing may hide the board from someone who is needed at it, nor ask about a finished game.
  if (called || (mine && started) || (wasMine && ended)) {
    closeSheet();
    scrollTo(0, 0);
  }

  const offered = wasMine && before.offer === wasMine;
  if (offered && !table.offer && !ended) toast(t.offerEnded);
  const timeWasUp = before.ms_left !== null && table.at - before.at > before.ms_left - 1000;
  if (wasMine && !mine && before.phase === "ready" && timeWasUp) {
    toast(client.room.value.queue.includes(client.me) ? t.missedReady : t.missedReadyTwice);
  }
}

function roomChanged(client: RoomClient, room: RoomView, before: RoomView): void {
  const changed = (Object.keys(t.setting) as (keyof Settings)[]).filter(
    (setting) => room.settings[setting] !== before.settings[setting],
  );
  if (changed.length > 0) {
    toast(changed.map((key) => t.settingChanged(t.setting[key], room.settings[key])).join(" "));
  }
  const nameIn = ({ people }: RoomView): string | undefined =>
    people.find(({ id }) => id === client.me)?.name;
  if (nameIn(room) !== nameIn(before)) toast(t.youAreCalled(nameOf(client, client.me)));
  if (room.host !== before.host) {
    toast(client.isHost ? t.youAreHost : t.isHostNow(nameOf(client, room.host)));
  }
}
