import type { VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { beforeDrawing, beforeResigning } from "./endings.ts";

/** Ending one's game, or giving up a seat or a place in the queue. */
export function GivingUp(): VNode | null {
  const { myColour, isPlaying, isQueued } = useRoom();
  const mine = myColour.value;
  if (mine && isPlaying.value) return <EndGame colour={mine} />;
  return mine || isQueued.value ? <GiveUpPlace /> : null;
}

function EndGame({ colour }: { colour: Colour }): VNode {
  const client = useClient();
  const { game, offer, seats } = client.room.table.value;
  const offerDraw = (): void => {
    if (seats[colour].offer_spent) toast(t("refusal.move_first"));
    else {
      confirmFirst({
        title: t("table.offerTitle"),
        ...beforeDrawing(client.room),
        yes: t("table.offerYes"),
        onYes: () => client.send({ type: "draw", game, agree: true }),
      });
    }
  };
  const resign = (): void =>
    confirmFirst({
      title: t("table.resignTitle"),
      ...beforeResigning(client.room),
      yes: t("table.resignYes"),
      danger: true,
      onYes: () => client.send({ type: "resign", game }),
    });
  return (
    <div class="row">
      <Button icon="equal" disabled={Boolean(offer)} onClick={offerDraw}>
        {t("table.offerDraw")}
      </Button>
      <Button icon="flag" onClick={resign}>
        {t("table.resign")}
      </Button>
    </div>
  );
}

function GiveUpPlace(): VNode {
  const client = useClient();
  const { table, details } = client.room;
  const leave = (): unknown => client.send({ type: "queue", join: false }) && closeSheet();
  const standUp = (): void =>
    confirmFirst({
      title: t("table.standUpTitle"),
      text: t(table.value.in_round ? "tournament.standUpText" : "table.standUpText"),
      yes: t("table.standUpYes"),
      onYes: leave,
    });
  return client.room.myColour.value ? (
    <Button key="seat" onClick={standUp}>
      {t("table.standUp")}
    </Button>
  ) : (
    <Button key="queue" onClick={leave}>
      {t(details.value.sitting?.rounds ? "tournament.withdraw" : "table.leaveQueue")}
    </Button>
  );
}
