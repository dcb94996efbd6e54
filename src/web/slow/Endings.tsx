// The ways to end a slow game early. Each asks first, in place, so that the board stays in view.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { opposite } from "../board/squares.ts";
import { useClient } from "../state/context.ts";
import { nameOf } from "../state/names.ts";
import { Button } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { Colour, Command, SlowGameView } from "../wire/types.ts";
import { t } from "../words/index.ts";

type Way = "resign" | "offer" | "acceptDraw" | "callOff" | "takeWin" | "giveUpWaiting";

function questionFor(way: Way, game: number): [text: string, command: Command] {
  switch (way) {
    case "resign":
      return [`${t("table.resignTitle")} ${t("table.resignText")}`, { type: "resign", game }];
    case "offer":
      return [
        `${t("table.offerTitle")} ${t("table.drawText")}`,
        { type: "draw", game, agree: true },
      ];
    case "acceptDraw":
      return [t("table.acceptTitle"), { type: "draw", game, agree: true, answer: true }];
    case "callOff":
      return [t("slow.callOffTitle"), { type: "resign", game }];
    case "giveUpWaiting":
      return [t("slow.callOffTitle"), { type: "stop_waiting", game, win: false }];
    case "takeWin":
      return [t("slow.takeWinTitle"), { type: "stop_waiting", game, win: true }];
  }
}

export function Endings({ view, mine }: { view: SlowGameView; mine: Colour }): VNode {
  const client = useClient();
  const { game, offer, accepted, overdue, turn, moves } = view;
  // A question lapses if the game moves on under it: calling off would by then be resigning.
  const moment = `${moves} ${accepted} ${offer}`;
  const [asked, setAsked] = useState<{ way: Way; moment: string } | null>(null);
  const name = nameOf(client.room, view[opposite(mine)]);
  const choice = (way: Way, label: string): VNode => (
    <Button onClick={() => setAsked({ way, moment })}>{label}</Button>
  );
  if (asked?.moment === moment) {
    const [text, command] = questionFor(asked.way, game);
    return (
      <Notice key={text} text={text}>
        <Button onClick={() => setAsked(null)}>{t("common.notNow")}</Button>
        <Button variant="danger" onClick={() => client.send(command) && setAsked(null)}>
          {t("slow.yes")}
        </Button>
      </Notice>
    );
  }
  if (!accepted) return choice("callOff", t("slow.callOff"));
  if (overdue && turn !== mine) {
    return (
      <Notice text={t("slow.overdue", { name })}>
        {choice("takeWin", t("slow.takeWin"))}
        {choice("giveUpWaiting", t("slow.callOff"))}
      </Notice>
    );
  }
  if (offer) {
    const isMine = offer === mine;
    return (
      <Notice key={offer} text={isMine ? t("status.youOffered") : t("status.offersDraw", { name })}>
        {!isMine && choice("acceptDraw", t("table.acceptDraw"))}
        <Button onClick={() => client.send({ type: "draw", game, agree: false })}>
          {isMine ? t("table.withdrawDraw") : t("common.no")}
        </Button>
      </Notice>
    );
  }
  return (
    <div class="row slow-endings">
      {choice("offer", t("table.offerDraw"))}
      {choice("resign", t("table.resign"))}
    </div>
  );
}
