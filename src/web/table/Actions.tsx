// The one or two things that this person can do now, always in the same place.
//
// Each row has a key of its own. A row that has just appeared ignores taps for a moment, so the
// second half of a double tap hits nothing.

import type { ComponentChildren, VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { confirmFirst } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Colour, Command } from "../wire/types.ts";
import { t } from "../words/index.ts";

export function Actions(): VNode {
  const { myColour, isPlaying } = useRoom();
  if (!myColour.value) return <WatcherActions />;
  return isPlaying.value ? <PlayerActions colour={myColour.value} /> : <SeatedActions />;
}

interface CommandButtonProps {
  command: Command;
  primary?: boolean;
  children: ComponentChildren;
}

function CommandButton({ command, primary, children }: CommandButtonProps): VNode {
  const client = useClient();
  return (
    <Button variant={primary ? "primary" : "plain"} onClick={() => client.send(command)}>
      {children}
    </Button>
  );
}

function WatcherActions(): VNode {
  const room = useRoom();
  const waiting = room.queue.value.filter(({ online }) => online);
  const place = waiting.findIndex(({ id }) => id === room.me.value) + 1;
  // The queue itself is below the fold on a small phone. Screen readers have it there.
  const next = waiting[0] && (
    <small aria-hidden="true">{t.nextIs(nameOf(room, waiting[0].id))}</small>
  );
  return place === 0 ? (
    <div key="watching" class="actions">
      <CommandButton primary command={{ type: "queue", join: true }}>
        {t.joinQueue}
        {next}
      </CommandButton>
    </div>
  ) : (
    <div key="queued" class="actions">
      <p>{place === 1 ? t.youAreNext : [t.yourPlace(place), next]}</p>
      <CommandButton command={{ type: "queue", join: false }}>{t.leaveQueue}</CommandButton>
    </div>
  );
}

function SeatedActions(): VNode {
  const { table, isCalled } = useRoom();
  const { game, phase } = table.value;
  return (
    <div key={isCalled.value ? "called" : "seated"} class="actions">
      {isCalled.value ? (
        <CommandButton primary command={{ type: "ready", game }}>
          {t.ready}
        </CommandButton>
      ) : (
        <p>{phase === "ready" ? `✓ ${t.youAreReady}` : t.youAreSeated}</p>
      )}
      <CommandButton command={{ type: "queue", join: false }}>{t.standUp}</CommandButton>
    </div>
  );
}

function PlayerActions({ colour }: { colour: Colour }): VNode {
  const client = useClient();
  const { game, offer, seats } = client.room.table.value;
  const draw = (agree: boolean): Command => ({ type: "draw", game, agree });
  if (offer && offer !== colour) {
    return (
      <div key="offered" class="actions">
        <CommandButton primary command={draw(true)}>
          {t.acceptDraw}
        </CommandButton>
        <CommandButton command={draw(false)}>{t.declineDraw}</CommandButton>
      </div>
    );
  }
  const offerDraw = (): unknown =>
    seats[colour].offer_spent ? toast(t.refusal.move_first) : client.send(draw(true));
  const askToResign = (): void =>
    confirmFirst({
      title: t.resignTitle,
      text: t.resignText,
      yes: t.resignYes,
      danger: true,
      onYes: () => client.send({ type: "resign", game }),
    });
  return (
    <div key={offer ? "offering" : "playing"} class="actions">
      {offer ? (
        <CommandButton command={draw(false)}>{t.withdrawDraw}</CommandButton>
      ) : (
        <Button icon="equal" onClick={offerDraw}>
          {t.offerDraw}
        </Button>
      )}
      <Button icon="flag" onClick={askToResign}>
        {t.resign}
      </Button>
    </div>
  );
}
