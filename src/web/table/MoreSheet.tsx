import type { ComponentChildren, VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst, Sheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { words } from "../words/sheets.ts";

/** What is seldom wanted at the table. `children` come first, and whatever ends something last. */
export function MoreSheet({ children }: { children?: ComponentChildren }): VNode {
  const { myColour, isPlaying, isQueued, table } = useRoom();
  const mine = myColour.value;
  const playing = mine && isPlaying.value;
  const clock = table.value.paused ? t.paused : words.clockRuns;
  return (
    <Sheet place="aside" title={t.more}>
      {children}
      {playing ? <EndGame colour={mine} /> : (mine || isQueued.value) && <GiveUpPlace />}
      {/* Words lie where the More button was, so that a second tap on it hits nothing. */}
      <p class="aside footnote">{playing ? clock : words.stayAndWatch}</p>
    </Sheet>
  );
}

function EndGame({ colour }: { colour: Colour }): VNode {
  const client = useClient();
  const { game, offer, seats } = client.room.table.value;
  const offerDraw = (): void => {
    if (seats[colour].offer_spent) toast(t.refusal.move_first);
    else {
      confirmFirst({
        title: words.offerTitle,
        text: t.drawText,
        yes: words.offerYes,
        onYes: () => client.send({ type: "draw", game, agree: true }),
      });
    }
  };
  const resign = (): void =>
    confirmFirst({
      title: words.resignTitle,
      text: words.resignText,
      yes: words.resignYes,
      danger: true,
      onYes: () => client.send({ type: "resign", game }),
    });
  return (
    <div class="row">
      <Button icon="equal" disabled={Boolean(offer)} onClick={offerDraw}>
        {words.offerDraw}
      </Button>
      <Button icon="flag" onClick={resign}>
        {words.resign}
      </Button>
    </div>
  );
}

function GiveUpPlace(): VNode {
  const client = useClient();
  const leave = (): unknown => client.send({ type: "queue", join: false }) && closeSheet();
  const standUp = (): void =>
    confirmFirst({
      title: words.standUpTitle,
      text: words.standUpText,
      yes: words.standUpYes,
      onYes: leave,
    });
  return client.room.myColour.value ? (
    <Button key="seat" onClick={standUp}>
      {words.standUp}
    </Button>
  ) : (
    <Button key="queue" onClick={leave}>
      {words.leaveQueue}
    </Button>
  );
}
