// Help for the weaker player (Madad): giving it before a game.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { opposite } from "../board/squares.ts";
import { useSecondsLeft } from "../platform/countdown.ts";
import type { RoomClient } from "../state/client.ts";
import { useClient, useRoom } from "../state/context.ts";
import { helpInWords } from "../state/handicap.ts";
import { nameOf } from "../state/names.ts";
import type { RoomState } from "../state/room.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Fields.tsx";
import { closeSheet, openSheet, Sheet, SheetReminder } from "../ui/Sheet.tsx";
import { Switch } from "../ui/Switch.tsx";
import { MOST_CORNERS } from "../wire/limits.ts";
import type { Help, PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";

const NO_HELP: Help = { time: false, corners: 0, advice: false };
const CORNER_COUNTS = Array.from({ length: MOST_CORNERS + 1 }, (_, count) => String(count));

interface Pairing {
  opponent: PersonId;
  given: Help;
  received: Help;
  /** The opponent has said that they are new. */
  isAsked: boolean;
}

/** Null unless the reader is about to play someone, outside a tournament's rounds. */
function pairingIn(room: RoomState): Pairing | null {
  const table = room.table.value;
  const mine = room.myColour.value;
  const opponent = mine && table[opposite(mine)];
  if (!mine || !opponent || table.phase !== "ready" || table.in_round) return null;
  const [given, received] = [table.seats[opposite(mine)].help, table.seats[mine].help];
  const isAsked = table.seats[opposite(mine)].time_request === "asked";
  return { opponent, given: given ?? NO_HELP, received: received ?? NO_HELP, isAsked };
}

const give = (client: RoomClient, help: Help): boolean =>
  client.send({ type: "help", game: client.room.table.value.game, ...help });

/** This sheet has its own reminder, since Ready in the usual one would start without the help. */
function openHelp({ opponent }: Pairing): void {
  openSheet(
    <SheetReminder.Provider value={<TimeToChoose />}>
      <HelpSheet to={opponent} />
    </SheetReminder.Provider>,
  );
}

function TimeToChoose(): VNode {
  const { ms_left, arrivedAt } = useRoom().table.value;
  const seconds = useSecondsLeft(ms_left, arrivedAt);
  return (
    <p class="seat-reminder">
      <b class="grow">{t("handicap.thenTapReady")}</b>
      {seconds !== null && <span role="timer">{t("table.secondsLeft", { seconds })}</span>}
    </p>
  );
}

/**
 * Beside Ready: the way to decline a request for time, else `children`, else an offer for a pair
 * that has used help or a champion who keeps winning by a lot.
 */
export function HelpOffer({ children }: { children?: VNode | false }): VNode | null {
  const client = useClient();
  const pairing = pairingIn(client.room);
  const { help_again, offered_help } = client.room.you.value;
  const hasGiven = helpInWords(pairing?.given);
  if (pairing?.isAsked) {
    const decline = (): boolean => give(client, { ...pairing.given, time: false });
    return client.room.isCalled.value ? (
      <Button key="decline" onClick={decline}>
        {t("handicap.declineTime")}
      </Button>
    ) : null;
  }
  if (children && !hasGiven) return children;
  if (!pairing || !(hasGiven || help_again || offered_help)) return null;
  if (help_again && !hasGiven) {
    return (
      <Button key="again" onClick={() => give(client, help_again)}>
        {t("handicap.sameHelpAgain")}
      </Button>
    );
  }
  return (
    <Button key="choose" onClick={() => openHelp(pairing)}>
      {hasGiven ? t("handicap.changeHelp") : t("handicap.giveAHand")}
    </Button>
  );
}

/** The way to give help that is always there before a game. */
export function GiveHelpButton(): VNode | null {
  const pairing = pairingIn(useRoom());
  return pairing && <Button onClick={() => openHelp(pairing)}>🤝 {t("handicap.giveAHand")}</Button>;
}

/** The choices are sent together, since each change clears both Readys. */
function HelpSheet({ to }: { to: PersonId }): VNode | null {
  const client = useClient();
  const { room } = client;
  const pairing = pairingIn(room);
  const [help, setHelp] = useState(pairing?.given ?? NO_HELP);
  const isOver = pairing?.opponent !== to;
  useEffect(() => (isOver ? closeSheet() : undefined), [isOver]);
  if (!pairing) return null;
  const name = nameOf(room, to);
  const isChanged = helpInWords(help) !== helpInWords(pairing.given);
  const isWithdrawn = isChanged && !helpInWords(help);
  return (
    <Sheet title={t("handicap.helpFor", { name })}>
      <div>
        <Switch
          label={`⏳ ${t("handicap.timeLabel")}`}
          hint={t("handicap.timeHint")}
          on={help.time}
          onChange={(time) => setHelp({ ...help, time })}
        />
        <Switch
          label={`💬 ${t("handicap.adviceLabel")}`}
          hint={
            room.details.value.settings.quiet
              ? t("handicap.noAdviceWhileQuiet")
              : t("handicap.adviceHint")
          }
          on={help.advice}
          onChange={(advice) => setHelp({ ...help, advice })}
        />
      </div>
      <p>
        <b>◤ {t("handicap.cornersLabel")}</b>
        <small>
          {pairing.received.corners ? t("handicap.youHaveCorners") : t("handicap.cornersHint")}
        </small>
      </p>
      {!pairing.received.corners && (
        <Choice
          label={t("handicap.cornersLabel")}
          options={CORNER_COUNTS.map((count) => [count, count])}
          value={String(help.corners)}
          onChange={(count) => setHelp({ ...help, corners: Number(count) })}
        />
      )}
      <Button
        variant="primary"
        disabled={!isChanged}
        onClick={() => give(client, help) && closeSheet()}
      >
        {isWithdrawn ? t("handicap.giveNoHelp") : t("handicap.giveThis")}
      </Button>
      <p class="aside">{t("handicap.helpTerms")}</p>
    </Sheet>
  );
}
