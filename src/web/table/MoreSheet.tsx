import type { ComponentChildren, VNode } from "preact";
import { useClient, useRoom } from "../state/context.ts";
import { Button } from "../ui/Button.tsx";
import { closeSheet, confirmFirst, Sheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/Toast.tsx";
import type { Colour } from "../wire/types.ts";
import { t } from "../words/index.ts";

/** The table's rarer actions. `children` come first; resigning or giving up a place comes last. */
export function MoreSheet({ children }: { children?: ComponentChildren }): VNode {
  const { myColour, isPlaying, isQueued, table } = useRoom();
  const mine = myColour.value;
  const playing = mine && isPlaying.value;
  const clock = table.value.paused ? t("status.paused") : t("table.clockRuns");
  return (
    <Sheet place="aside" title={t("table.more")}>
      {children}
      {playing ? <EndGame colour={mine} /> : (mine || isQueued.value) && <GiveUpPlace />}
      {/* Words lie where the More button was, so that a second tap on it hits nothing. */}
      <p class="aside footnote">{playing ? clock : t("table.stayAndWatch")}</p>
    </Sheet>
  );
}

function EndGame({ colour }: { colour: Colour }): VNode {
  const client = useClient();
  const { game, offer, seats } = client.room.table.value;
  const offerDraw = (): void => {
    if (seats[colour].offer_spent) toast(t("refusal.move_first"));
    else {
      confirmFirst({
        title: t("table.offerTitle"),
        text: t("table.drawText"),
        yes: t("table.offerYes"),
        onYes: () => client.send({ type: "draw", game, agree: true }),
      });
    }
  };
  const resign = (): void =>
    confirmFirst({
      title: t("table.resignTitle"),
      text: t("table.resignText"),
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
  const leave = (): unknown => client.send({ type: "queue", join: false }) && closeSheet();
  const standUp = (): void =>
    confirmFirst({
      title: t("table.standUpTitle"),
      text: t("table.standUpText"),
      yes: t("table.standUpYes"),
      onYes: leave,
    });
  return client.room.myColour.value ? (
    <Button key="seat" onClick={standUp}>
      {t("table.standUp")}
    </Button>
  ) : (
    <Button key="queue" onClick={leave}>
      {t("table.leaveQueue")}
    </Button>
  );
}
