// The one or two things that this person can do now, always in the same place.

import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/index.ts";
import { inSpareFrame } from "../lib/frame.ts";
import { Button } from "../ui/Button.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Colour, Command, RoomView, TableView } from "../wire/types.ts";
import type { RoomClient } from "./client.ts";
import { act, useClient, useRoom, useTable } from "./context.ts";
import { nameOf } from "./names.ts";

export function Actions(): VNode {
  const client = useClient();
  const table = useTable(inSpareFrame);
  const room = useRoom(inSpareFrame);
  const mine = client.colourOf(client.me);
  if (!mine) return watching(client, room);
  return table.phase === "playing" ? playing(client, table, mine) : seated(client, table, mine);
}

/** A new key makes a new row, which ignores taps for a moment: a double tap hits nothing. */
function row(key: string, ...children: VNode[]): VNode {
  return (
    <div key={key} class="actions">
      {children}
    </div>
  );
}

function button(
  client: RoomClient,
  label: ComponentChildren,
  command: Command,
  primary = false,
): VNode {
  return (
    <Button look={primary ? "primary" : "plain"} onClick={() => act(client, command)}>
      {label}
    </Button>
  );
}

function watching(client: RoomClient, { queue }: RoomView): VNode {
  const waiting = queue.filter((id) => client.person(id)?.online);
  const place = waiting.indexOf(client.me) + 1;
  // The queue itself is below the fold on a small phone. Screen readers have it there.
  const next = waiting[0] && (
    <small aria-hidden="true">{t.nextIs(nameOf(client, waiting[0]))}</small>
  );
  if (place === 0) {
    return row(
      "watching",
      button(client, [t.joinQueue, next], { type: "queue", join: true }, true),
    );
  }
  return row(
    "queued",
    <p>{place === 1 ? t.youAreNext : [t.yourPlace(place), next]}</p>,
    button(client, t.leaveQueue, { type: "queue", join: false }),
  );
}

function seated(client: RoomClient, { game, phase, seats }: TableView, mine: Colour): VNode {
  const standUp = button(client, t.standUp, { type: "queue", join: false });
  if (phase === "ready" && !seats[mine].ready) {
    return row("called", button(client, t.ready, { type: "ready", game }, true), standUp);
  }
  return row("seated", <p>{phase === "ready" ? `✓ ${t.youAreReady}` : t.youAreSeated}</p>, standUp);
}

function playing(client: RoomClient, { game, offer, seats }: TableView, mine: Colour): VNode {
  const draw = (agree: boolean): Command => ({ type: "draw", game, agree });
  const askToResign = (): void =>
    confirmFirst({
      title: t.resignTitle,
      text: t.resignText,
      yes: t.resignYes,
      danger: true,
      onYes: () => act(client, { type: "resign", game }),
    });
  const resign = (
    <Button icon="flag" onClick={askToResign}>
      {t.resign}
    </Button>
  );
  if (offer === mine) return row("offering", button(client, t.withdrawDraw, draw(false)), resign);
  if (offer) {
    return row(
      "offered",
      button(client, t.acceptDraw, draw(true), true),
      button(client, t.declineDraw, draw(false)),
    );
  }
  const offerDraw = (): unknown =>
    seats[mine].offer_spent ? toast(t.refusal.move_first) : act(client, draw(true));
  return row(
    "playing",
    <Button icon="equal" onClick={offerDraw}>
      {t.offerDraw}
    </Button>,
    resign,
  );
}
